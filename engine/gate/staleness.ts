import type { Game } from '../spec/game.ts';
import type { LedgerEntry } from './ledger.ts';
import type { Note } from './notes.ts';
import { claimRule, readingRule } from './places.ts';
import { DEFAULTS } from './readings.ts';

const SECTIONS = ['defaults', 'claims', 'breaks', 'plays'] as const;

type Section = (typeof SECTIONS)[number];

function changedKeys(old: LedgerEntry, now: LedgerEntry, section: Section): string[] {
  const keys = new Set([...Object.keys(now[section]), ...Object.keys(old[section])]);
  return [...keys].filter((key) => old[section][key] !== now[section][key]);
}

/**
 * The rulings that a change of play may come from: one with a new default, or else those whose other readings all
 * play as before, since only they do without the edited default.
 */
export function suspectRulings(old: LedgerEntry, now: LedgerEntry): string[] {
  const switched = changedKeys(old, now, 'defaults').find((id) => old.defaults[id] && now.defaults[id]);
  const changed = changedKeys(old, now, 'plays');
  if (switched) return [switched];
  if (!changed.includes(DEFAULTS)) return [];
  return Object.keys(now.defaults).filter((id) => {
    const others = Object.keys(now.plays).filter((name) => name.startsWith(`${id}=`));
    return others.length > 0 && others.every((name) => !changed.includes(name));
  });
}

function describe(section: Section, key: string, was: string | undefined, is: string | undefined): string {
  const subject = { defaults: `The ruling ${key}`, claims: `The claim ${key}`, breaks: key, plays: key }[section];
  if (is === undefined) return `${subject} was removed.`;
  if (was === undefined) return `${subject} is new.`;
  if (section === 'defaults') return `The default of ${key} is now ${is}, and was ${was}.`;
  if (section === 'claims') return `${subject} is now "${is}", and was "${was}".`;
  const rules = key === DEFAULTS ? 'the defaults' : key;
  return section === 'breaks' ? `Under ${rules}, ${is} breaks, where ${was} did.` : `Play has changed under ${rules}.`;
}

/** Where the ledger's entry of a game differs from the game as it is now. */
export function staleLines(game: Game, old: LedgerEntry, now: LedgerEntry): Note[] {
  const failure = { game: game.id, status: 'failed' } as const;
  if (Object.keys(old.plays).length === 0) return [{ ...failure, name: 'ledger', message: 'The game is new.' }];
  const plays = changedKeys(old, now, 'plays').filter((name) => old.plays[name] && now.plays[name]);
  // Every other reading builds on the defaults, so a change to them is told once.
  const keysOf = (section: Section): string[] =>
    section !== 'plays' ? changedKeys(old, now, section) : plays.includes(DEFAULTS) ? [DEFAULTS] : plays;
  const notes: Note[] = SECTIONS.flatMap((section) =>
    keysOf(section).map((key) => ({
      ...failure,
      name: `ledger ${section} ${key}`,
      message: describe(section, key, old[section][key], now[section][key]),
      rule: section === 'claims' ? claimRule(game, key) : readingRule(game, key),
    })),
  );
  for (const id of plays.includes(DEFAULTS) ? suspectRulings(old, now) : []) {
    const message = `The change may come from the ruling ${id}.`;
    notes.push({ ...failure, name: `ledger suspect ${id}`, message, rule: readingRule(game, id) });
  }
  const isStale = notes.length > 0 || changedKeys(old, now, 'plays').length > 0;
  if (!isStale) return [{ game: game.id, name: 'ledger', status: 'passed', message: 'The ledger is up to date.' }];
  return notes.length > 0 ? notes : [{ ...failure, name: 'ledger', message: 'The fingerprints are incomplete.' }];
}
