import pc from 'picocolors';
import type { CardReport } from '../check/played.ts';
import { standInNote } from '../check/stand-ins.ts';
import type { Settings } from '../model/settings.ts';
import type { Sheet } from '../spec/cards.ts';
import type { Game } from '../spec/game.ts';
import { idOf } from '../spec/ids.ts';
import { counted, indent } from './words.ts';

/** What each column of a card sheet means and takes. */
export function formatSheetGuide({ columns }: Sheet): string[] {
  const fields = Object.entries<{ about: string; accepts: string }>(columns);
  return [
    'Columns:',
    ...indent(fields.map(([key, { about, accepts }]) => `${idOf(key)}: ${about}. It takes ${accepts}.`)),
  ];
}

/** A line that says whose cards these are, for any result that depends on a game's stand-ins. */
export function formatCardsNote(game: Game, settings: Pick<Settings, 'scope' | 'cards'>): string[] {
  const note = standInNote(game, settings);
  return note === undefined ? [] : [pc.dim(`Cards: ${note}`)];
}

export function formatCardReport({ neverPlayed, notPlayedInTrial, playedOnlyInTrial, games }: CardReport): string[] {
  const atRandom = counted(games, 'random game');
  const lists = [
    [`Never played, in a trial or in ${atRandom}`, neverPlayed],
    ['Not played in their trials, so only sampled', notPlayedInTrial],
    [`Played in their trials, but never in ${atRandom}`, playedOnlyInTrial],
  ] as const;
  return lists.flatMap(([heading, names]) => (names.length > 0 ? [pc.yellow(`${heading}: ${names.join(', ')}`)] : []));
}
