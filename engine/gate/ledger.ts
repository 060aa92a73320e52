import { z } from 'zod';
import type { ClaimResult } from '../check/check.ts';
import { listClaims } from '../check/claims.ts';
import { formatKey, keyed, printDocument, readDocument } from '../files/document.ts';
import { resolveRulings } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';
import type { Profile } from './survey.ts';

const LEDGER_FORMAT = 1;
const HEADER = '# How each game plays, as last accepted. "check --update-ledger" writes this file.\n';

type Lines = Readonly<Record<string, string>>;

/** What the ledger says of one game. Every fact is one line, so that a change reads well in review. */
export interface LedgerEntry {
  /** By ruling, its default reading. */
  readonly defaults: Lines;
  /** By claim, its strongest verdict and its sentence. */
  readonly claims: Lines;
  /** The claims that the game once made, each with its last line. */
  readonly removed: Lines;
  /** By variant, the claims that it breaks. */
  readonly breaks: Lines;
  /** By variant, its fingerprint. */
  readonly plays: Lines;
  /** Changes of play that no fingerprint shows, by the hash of the game that `diff` found. */
  readonly accepted: Lines;
}

/** By game. */
export type Ledger = Readonly<Record<string, LedgerEntry>>;

const EMPTY_ENTRY: LedgerEntry = { defaults: {}, claims: {}, removed: {}, breaks: {}, plays: {}, accepted: {} };

const lines = z.record(z.string(), z.string()).default({});
const ledgerSchema = keyed({
  format: formatKey(LEDGER_FORMAT),
  games: z.record(
    z.string(),
    keyed({ defaults: lines, claims: lines, removed: lines, breaks: lines, plays: lines, accepted: lines }),
  ),
});

export function parseLedger(text: string, source: string): Ledger {
  return readDocument(text, source, ledgerSchema).data.games;
}

function sorted<Value>(record: Readonly<Record<string, Value>>): [string, Value][] {
  return Object.entries(record).sort(([left], [right]) => (left < right ? -1 : 1));
}

/** Everything is in alphabetical order, so that moving things about in a spec changes no line. */
export function printLedger(ledger: Ledger): string {
  const sections = Object.keys(EMPTY_ENTRY) as (keyof LedgerEntry)[];
  const tidy = (entry: LedgerEntry): object =>
    Object.fromEntries(
      sections.flatMap((key) => (sorted(entry[key]).length > 0 ? [[key, Object.fromEntries(sorted(entry[key]))]] : [])),
    );
  const games = Object.fromEntries(sorted(ledger).map(([id, entry]) => [id, tidy(entry)]));
  return HEADER + printDocument({ format: LEDGER_FORMAT, games });
}

export function entryIn(ledger: Ledger | undefined, game: string): LedgerEntry {
  return ledger && Object.hasOwn(ledger, game) ? ledger[game] : EMPTY_ENTRY;
}

/** The entry of a game as it is now, which keeps the history of its old one. */
export function entryOf(
  game: Game,
  verdicts: readonly ClaimResult[],
  profiles: ReadonlyMap<string, Profile>,
  old: LedgerEntry,
): LedgerEntry {
  const byVariant = (line: (profile: Profile) => string): Lines =>
    Object.fromEntries([...profiles].map(([name, profile]) => [name, line(profile)]));
  const lasting = verdicts.filter(({ kind }) => kind !== 'fault');
  const claims = Object.fromEntries(lasting.map(({ id, verdict, sentence }) => [id, `${verdict} - ${sentence}`]));
  const gone = Object.entries({ ...old.removed, ...old.claims }).filter(([id]) => !Object.hasOwn(claims, id));
  return {
    defaults: resolveRulings(game, {}),
    claims,
    removed: Object.fromEntries(gone),
    breaks: byVariant(({ breaks }) => breaks.join(', ') || 'nothing'),
    plays: byVariant(({ plays }) => plays),
    accepted: old.accepted,
  };
}

/** An entry that knows every claim of an earlier revision, even if it was never told of some. */
export function withClaimsOf(base: Game, entry: LedgerEntry): LedgerEntry {
  const lasting = listClaims(base).filter(({ kind }) => kind !== 'fault');
  const made = Object.fromEntries(lasting.map(({ id, sentence }) => [id, sentence]));
  return { ...entry, claims: { ...made, ...entry.removed, ...entry.claims } };
}

/** What is left of the entry of a game that the config no longer lists. */
export function entryOfGone({ claims, removed }: LedgerEntry): LedgerEntry {
  return { ...EMPTY_ENTRY, removed: { ...removed, ...claims } };
}
