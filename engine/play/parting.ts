import { viewOf } from '../views/view.ts';
import type { Match } from './match.ts';

/** The first move of a game that goes differently under other rules. */
export interface Parting {
  /** Counted from 1. At 0 the tables differ before any move. */
  readonly move: number;
  readonly how: 'refused' | 'allowed' | 'changed';
  /** What it did, and what it does now, where the two differ. */
  readonly before: readonly string[];
  readonly now: readonly string[];
}

/** Where two matches that follow the same moves first look different to a viewer. */
export function partingOf(before: Match, now: Match, viewer: number | undefined): Parting | undefined {
  const shared = Math.min(before.length, now.length);
  for (let move = 0; move <= shared; move++) {
    if (lookOf(before, move, viewer) === lookOf(now, move, viewer)) continue;
    const [was, is] = [before, now].map((match) => happenings(match, move, viewer));
    return {
      move,
      how: 'changed',
      before: was.filter((line) => !is.includes(line)),
      now: is.filter((line) => !was.includes(line)),
    };
  }
  if (before.length === now.length) return undefined;
  return { move: shared + 1, how: now.length === shared ? 'refused' : 'allowed', before: [], now: [] };
}

function lookOf(match: Match, at: number, viewer: number | undefined): string {
  const referee = match.show(at);
  const zones = viewOf(referee, viewer).zones.filter((_, index) => !referee.table.layout.zones[index].isBookkeeping);
  return JSON.stringify([zones, referee.result]);
}

function happenings(match: Match, at: number, viewer: number | undefined): string[] {
  const ending = match.ending(at);
  return [...(at > 0 ? match.telling(at, viewer).changes : []), ...(ending ? [ending] : [])];
}
