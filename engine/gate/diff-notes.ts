import type { Comparison } from '../compare/compare.ts';
import { type Both, mapBoth } from '../compare/sides.ts';
import { formatLikeness, formatParting } from '../report/comparison.ts';
import { counted } from '../report/words.ts';
import type { Game } from '../spec/game.ts';
import type { GameDiff, VariantDiff } from './diff.ts';
import type { Edit } from './edits.ts';
import { hashText, hex } from './fingerprint/hash.ts';
import type { LedgerEntry } from './ledger.ts';
import type { Note, Rule } from './notes.ts';
import { claimRule, readingRule } from './places.ts';
import { DEFAULTS } from './readings.ts';

type OwnNote = Omit<Note, 'game'>;

/** The ledger's lines that accept the changes of play which no fingerprint shows. */
export function acceptances({ variants }: GameDiff): LedgerEntry['accepted'] {
  const unseen = variants.filter(({ differs, profiles }) => differs && profiles?.[0].plays === profiles?.[1].plays);
  return Object.fromEntries(unseen.map((own) => [keyOf(own), `${own.name} changed in ${partingOf(own).scope}`]));
}

function partingOf({ runs }: VariantDiff): Comparison {
  return runs[runs.length - 1];
}

function keyOf(variant: VariantDiff): string {
  const { traces, differences } = partingOf(variant);
  return `game-${hex(hashText(JSON.stringify([traces, differences])))}`;
}

function isAcknowledged(variant: VariantDiff, { plays, accepted }: LedgerEntry): boolean {
  const [before, after] = variant.profiles ?? [];
  if (after === undefined || plays[variant.name] !== after.plays) return false;
  return before?.plays !== after.plays || Object.hasOwn(accepted, keyOf(variant));
}

/** What a reviewer is told of one game. `entry` is what the ledger now says of it. */
export function diffNotes(games: Both<Game>, diff: GameDiff, entry: LedgerEntry): Note[] {
  const notes: OwnNote[] = [
    ...diff.variants.filter(({ differs }) => differs).map((variant) => partingNote(games, diff, variant, entry)),
    ...likenessNotes(diff),
    ...claimNotes(games[1], diff),
    ...diff.variants.slice(1).flatMap((variant) => breakageNotes(games[1], variant)),
    ...diff.edits.map((edit) => editNote(games[1], edit, entry)),
  ];
  return notes.map((note) => ({ game: diff.game, ...note }));
}

function ruleOf(game: Game, { kind, id }: Edit): Rule | undefined {
  if (kind === 'guard' || kind === 'action') return game.machine[`${kind}s`][id];
  if (kind === 'claim') return claimRule(game, id);
  return kind === 'ruling' || kind === 'reading' ? readingRule(game, id) : undefined;
}

/** The edit most likely to have changed play under the defaults: a default reading's, or else a guard's or action's. */
function suspectOf(games: Both<Game>, edits: readonly Edit[]): Rule | undefined {
  const rulings = Object.entries(games[1].rulings);
  const switched = rulings.find(([key, ruling]) => ruling.default !== (games[0].rulings[key] ?? ruling).default)?.[1];
  const defaults: Rule[] = rulings.map(([, ruling]) => ruling.readings[ruling.default]);
  const rulesOf = (...kinds: Edit['kind'][]): Rule[] =>
    edits.flatMap((edit) => (kinds.includes(edit.kind) && ruleOf(games[1], edit)) || []);
  return (
    switched?.readings[switched.default] ??
    rulesOf('reading').find((rule) => defaults.includes(rule)) ??
    rulesOf('guard', 'action')[0]
  );
}

function partingNote(games: Both<Game>, { edits }: GameDiff, variant: VariantDiff, entry: LedgerEntry): OwnNote {
  const { name } = variant;
  const parting = partingOf(variant);
  const isKnown = isAcknowledged(variant, entry);
  const ledger = isKnown ? 'as the ledger acknowledges' : 'and the ledger does not acknowledge it';
  return {
    name: `play under ${name}`,
    status: isKnown ? 'notice' : 'failed',
    message: `Play has changed under ${name === DEFAULTS ? 'the defaults' : name}, ${ledger}.`,
    details: formatParting(games, ['before', 'now'], parting),
    rule: name === DEFAULTS ? suspectOf(games, edits) : readingRule(games[1], name),
    traces: parting.traces && { before: parting.traces[0], now: parting.traces[1] },
  };
}

function likenessNotes({ variants: [defaults, ...others], differs, complete }: GameDiff): OwnNote[] {
  if (defaults.differs && complete) return [];
  const alike = others.filter((variant) => !variant.differs && variant.runs.length > 0);
  const scopes = alike[0]?.runs.filter(({ scope }) =>
    alike.every(({ runs }) => runs.some((run) => run.scope === scope)),
  );
  const details = [
    ...defaults.runs.filter((run) => !run.differs).map(formatLikeness),
    ...(scopes && complete
      ? [`${counted(alike.length, 'other reading')}: no difference in ${scopes.map(({ scope }) => scope).join(', ')}`]
      : []),
  ];
  if (!complete) return [{ name: 'play', status: 'unfinished', message: 'Not everything was compared.', details }];
  const message = differs ? 'Under the defaults, play is as before.' : 'It plays the same.';
  return [{ name: 'play', status: 'passed', message, details }];
}

function claimNotes(game: Game, { claims }: GameDiff): OwnNote[] {
  return claims.map(({ id, verdicts: [was, is] }) => {
    const broken = was === 'violated' ? 'is still violated' : was === null ? 'is violated' : 'ceased to hold';
    const mended = was === 'violated' && is !== 'unfinished' ? 'began to hold' : `is now ${is}, and was ${was}`;
    return {
      name: `claim ${id}`,
      status: is === 'violated' && was !== 'violated' ? 'failed' : 'notice',
      message: `Under the defaults, the claim ${id} ${is === 'violated' ? broken : mended}.`,
      rule: claimRule(game, id),
    };
  });
}

function breakageNotes(game: Game, { name, profiles }: VariantDiff): OwnNote[] {
  if (!profiles) return [];
  const [mended, broken] = mapBoth(profiles, ({ breaks }, side) =>
    breaks.filter((id) => !profiles[1 - side].breaks.includes(id)).join(', '),
  );
  const shifts = [broken && `now breaks ${broken}`, mended && `no longer breaks ${mended}`].filter(Boolean);
  if (shifts.length === 0) return [];
  const message = `${name} ${shifts.join(', and ')}.`;
  return [{ name: `claims under ${name}`, status: 'notice', message, rule: readingRule(game, name) }];
}

function editNote(game: Game, edit: Edit, { removed }: LedgerEntry): OwnNote {
  const { kind, id, change } = edit;
  const told = `The ${kind} ${id} ${{ came: 'is new', went: 'was removed', edited: 'was edited' }[change]}`;
  const isLost = kind === 'claim' && change === 'went' && !Object.hasOwn(removed, id);
  return {
    name: `edit of ${kind} ${id}`,
    status: isLost ? 'failed' : 'notice',
    message: isLost ? `${told}, and the ledger does not say so.` : `${told}.`,
    rule: ruleOf(game, edit),
  };
}

/** The note on a game that only the base has. */
export function goneNote({ id, invariants }: Game, { plays, removed }: LedgerEntry): Note {
  const isKnown =
    Object.keys(plays).length === 0 && Object.keys(invariants.claims).every((claim) => Object.hasOwn(removed, claim));
  const message = `The game was removed${isKnown ? '' : ', and the ledger does not say so'}.`;
  return { game: id, name: 'game', status: isKnown ? 'notice' : 'failed', message };
}
