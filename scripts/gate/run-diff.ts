import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Both } from '../../engine/compare/sides.ts';
import { diffGame, type GameDiff } from '../../engine/gate/diff.ts';
import { acceptances, diffNotes, goneNote } from '../../engine/gate/diff-notes.ts';
import { entryIn, entryOfGone, type LedgerEntry, withClaimsOf } from '../../engine/gate/ledger.ts';
import { type Note, statusOf } from '../../engine/gate/notes.ts';
import type { Game } from '../../engine/spec/game.ts';
import { configUrl, findGames, loadGames } from '../cli/config.ts';
import { settingsWords } from '../cli/flags.ts';
import { saveTrace } from '../cli/save.ts';
import { commandLine, print, printJson, terminalControl } from '../cli/terminal.ts';
import { gamesAt } from './base-games.ts';
import type { GateFlags } from './flags.ts';
import { openRevision } from './git.ts';
import { ledgerPath, measureEntry, readLedger, writeLedger } from './ledger-file.ts';
import { Reporter } from './reporter.ts';
import { editedFiles } from './spec-files.ts';

export type DiffFlags = GateFlags & { readonly base: string };

const UNTOUCHED = {
  name: 'play',
  status: 'passed',
  message: 'It plays the same.',
  details: ['None of its files was edited, so this holds in every scope, printed included.'],
} as const;

export async function runDiff(names: string[], flags: DiffFlags): Promise<void> {
  const listed = await loadGames(flags.config);
  const games = findGames(listed, names);
  const config = realpathSync(configUrl(flags.config));
  const revision = openRevision(dirname(config), flags.base);
  const ledger = { ...readLedger(flags) };
  const edited = await editedFiles(revision, config, listed);
  const isUntouched = [...edited.values()].every((files) => files.length === 0);
  const bases = isUntouched ? listed : await gamesAt(revision, config);
  const reporter = new Reporter(`rules-lawyer diff --base ${flags.base}`, flags);
  const diffs: GameDiff[] = [];
  for (const game of games) {
    const { id, title } = game;
    const base = bases.find((known) => known.id === id);
    const files = edited.get(id) ?? [];
    if (!base) reporter.add([{ game: id, name: 'game', status: 'notice', message: 'The game is new.' }], title);
    else if (files.length === 0) {
      reporter.add([{ game: id, ...UNTOUCHED }], title);
      diffs.push({ game: id, differs: false, complete: true, edits: [], variants: [], claims: [] });
    } else {
      const { scope, games: count, seed, maxStates } = flags;
      const diff = await diffGame([base, game], { scope, games: count, seed, maxStates, ...terminalControl(title) });
      if (flags.updateLedger) ledger[id] = await accept([base, game], diff, entryIn(ledger, id), flags);
      reporter.add(diffNotes([base, game], diff, entryIn(ledger, id)), `${title} (${files.join(', ')})`);
      diffs.push(diff);
    }
  }
  for (const gone of names.length > 0 ? [] : bases.filter(({ id }) => !listed.some((game) => game.id === id))) {
    if (flags.updateLedger) ledger[gone.id] = entryOfGone(withClaimsOf(gone, entryIn(ledger, gone.id)));
    reporter.add([goneNote(gone, entryIn(ledger, gone.id))], gone.title);
  }
  const status = statusOf(reporter.notes);
  if (flags.updateLedger && status === 0) writeLedger(flags, ledger);
  if (flags.json) printJson({ base: revision.commit, status, games: diffs, notes: reporter.notes });
  else print([conclusion(reporter.notes, flags)]);
  await saveTrace(reporter.notes.find(({ traces }) => traces)?.traces?.now, flags);
  reporter.finish();
  process.exitCode = status;
}

/** The entry that acknowledges a diff, or the old one if the game is in no state to have a new one. */
async function accept(
  [base, game]: Both<Game>,
  diff: GameDiff,
  old: LedgerEntry,
  flags: DiffFlags,
): Promise<LedgerEntry> {
  const { entry, violated } = await measureEntry(game, withClaimsOf(base, old), flags);
  return entry && violated.length === 0 ? { ...entry, accepted: { ...old.accepted, ...acceptances(diff) } } : old;
}

function conclusion(notes: readonly Note[], flags: DiffFlags): string {
  const { base, scope, config, updateLedger } = flags;
  const status = statusOf(notes);
  if (status === 3) return 'Unfinished: not everything was compared.';
  if (status === 0) return updateLedger ? `Wrote ${ledgerPath(flags)}.` : `Nothing since ${base} stops this change.`;
  if (updateLedger || notes.some(({ name, status }) => status === 'failed' && name.startsWith('claim ')))
    return `The defaults break a claim, and no ledger can accept that. See the game with: ${commandLine(['check', ...settingsWords({ config })])}`;
  const words = ['diff', '--base', base, ...(scope ? ['--scope', scope] : []), ...settingsWords({ config })];
  return `If these changes are meant, accept them with: ${commandLine([...words, '--update-ledger'])}`;
}
