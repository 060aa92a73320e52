import type { Run } from '../../engine/check/check.ts';
import type { Outcome } from '../../engine/check/outcome.ts';
import { checkNotes } from '../../engine/gate/check-notes.ts';
import { entryIn, type Ledger } from '../../engine/gate/ledger.ts';
import { type Note, statusOf } from '../../engine/gate/notes.ts';
import { claimRule } from '../../engine/gate/places.ts';
import { staleLines, suspectRulings } from '../../engine/gate/staleness.ts';
import type { Game } from '../../engine/spec/game.ts';
import { loadGames } from '../cli/config.ts';
import { settingsWords } from '../cli/flags.ts';
import { commandLine, print, printJson } from '../cli/terminal.ts';
import type { GateFlags } from './flags.ts';
import { goneEntries, ledgerPath, type Measured, measureEntry, readLedger, writeLedger } from './ledger-file.ts';
import { Reporter } from './reporter.ts';

/** What keeps an entry out of the ledger. */
function obstacles(game: Game, { entry, violated }: Measured): Note[] {
  const notes = violated.map(
    (id): Note => ({
      game: game.id,
      name: `${id} under the defaults`,
      status: 'failed',
      message: `The defaults break ${id}, and no ledger can accept that.`,
      rule: claimRule(game, id),
    }),
  );
  const message = 'Unfinished: a limit or an interrupt stopped the work on the ledger.';
  return entry ? notes : [...notes, { game: game.id, name: 'ledger', status: 'unfinished', message }];
}

/** What `--ci` adds to a check. Make it before the check prints anything. */
export class CheckGate {
  private readonly ledger: Ledger;
  private readonly reporter: Reporter;
  private readonly stale: Note[] = [];

  constructor(
    private readonly games: readonly Game[],
    private readonly flags: GateFlags,
  ) {
    this.ledger = readLedger(flags);
    this.reporter = new Reporter('rules-lawyer check', flags);
  }

  /** Holds the games against the ledger, and gives the status of the whole gate. */
  async audit(runs: readonly Run[], outcome: Outcome): Promise<{ status: Outcome['status']; ledger: Note[] }> {
    const { ledger, reporter, flags, stale } = this;
    for (const game of this.games) {
      const old = entryIn(ledger, game.id);
      const measured = await measureEntry(game, old, flags);
      const own = measured.entry ? staleLines(game, old, measured.entry) : [];
      reporter.add(checkNotes(game, runs, outcome, measured.entry ? suspectRulings(old, measured.entry) : []));
      reporter.add([...obstacles(game, measured), ...own], `${game.title}, against ${ledgerPath(flags)}`);
      stale.push(...own);
    }
    for (const game of Object.keys(goneEntries(ledger, await loadGames(flags.config)))) {
      const note: Note = { game, name: 'ledger', status: 'failed', message: 'The game and its claims were removed.' };
      reporter.add([note], `${game}, against ${ledgerPath(flags)}`);
      stale.push(note);
    }
    const status = statusOf(reporter.notes);
    return { status: outcome.status === 1 || status === 0 ? outcome.status : status, ledger: stale };
  }

  finish(): void {
    const { config, json } = this.flags;
    const command = commandLine(['check', '--update-ledger', ...settingsWords({ config })]);
    if (statusOf(this.stale) === 1 && !json)
      print([`The ledger is stale. If the changes above are meant, accept them with: ${command}`]);
    this.reporter.finish();
  }
}

/** Carries out `--update-ledger`. It writes nothing unless every game's entry is whole and sound. */
export async function updateLedger(games: readonly Game[], flags: GateFlags): Promise<void> {
  const old = readLedger(flags);
  const ledger = { ...old, ...goneEntries(old, await loadGames(flags.config)) };
  const reporter = new Reporter('rules-lawyer check --update-ledger', flags);
  for (const game of games) {
    const measured = await measureEntry(game, entryIn(old, game.id), flags);
    const changes = measured.entry ? staleLines(game, entryIn(old, game.id), measured.entry) : [];
    const accepted = changes.map((note): Note => (note.status === 'failed' ? { ...note, status: 'notice' } : note));
    reporter.add([...obstacles(game, measured), ...accepted], game.title);
    if (measured.entry) ledger[game.id] = measured.entry;
  }
  const status = statusOf(reporter.notes);
  if (status === 0) writeLedger(flags, ledger);
  if (flags.json) printJson({ status, file: ledgerPath(flags), ledger: reporter.notes });
  else print([status === 0 ? `Wrote ${ledgerPath(flags)}.` : `${ledgerPath(flags)} was not written. Run check.`]);
  reporter.finish();
  process.exitCode = status;
}
