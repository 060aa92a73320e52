import type { MoveEvent } from '../model/playhouse.ts';
import type { Settings } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';
import { labelOf } from '../table/labels.ts';

/** One set of rules. The two sides of a comparison may be different revisions of a game. */
export interface Side {
  readonly game: Game;
  readonly settings: Settings;
}

/** One thing for each side. */
export type Both<Value> = readonly [Value, Value];

export function mapBoth<From, To>(both: Both<From>, change: (value: From, side: 0 | 1) => To): Both<To> {
  return [change(both[0], 0), change(both[1], 1)];
}

/**
 * For each name on the first side, the name on the second. If each side has equally many names that the other
 * lacks, those are taken to be renamed, in order. A wrong guess shows as a difference, and never hides one.
 */
export function matchNames([first, second]: Both<readonly string[]>): Map<string, string> {
  const gone = first.filter((name) => !second.includes(name));
  const added = second.filter((name) => !first.includes(name));
  const kept = first.filter((name) => second.includes(name)).map((name) => [name, name] as const);
  const renamed = gone.length === added.length ? gone.map((name, index) => [name, added[index]] as const) : [];
  return new Map([...kept, ...renamed]);
}

/** What the second side calls the first side's endings and moves. */
export class Glossary {
  private readonly endings: Map<string, string>;
  private readonly moves: Map<string, string>;

  constructor(games: Both<Game>) {
    this.endings = matchNames(mapBoth(games, ({ machine }) => endingsOf(machine.chart)));
    this.moves = matchNames(mapBoth(games, ({ machine }) => Object.keys(machine.moves)));
  }

  ending(name: string): string {
    return this.endings.get(name) ?? name;
  }

  moveType(type: string): string {
    return this.moves.get(type) ?? type;
  }

  /** The first side's moves, as each side writes them. */
  spell(moves: readonly MoveEvent[]): Both<readonly MoveEvent[]> {
    return [moves, moves.map((move) => ({ ...move, type: this.moveType(move.type) }))];
  }
}

function endingsOf(chart: Game['machine']['chart']): string[] {
  return Object.values(chart.root.states).flatMap(({ key, type }) => (type === 'final' ? [key] : []));
}

/** Whether two choices, outcomes or marker values would be written alike, without writing them. */
export function sameValue(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (!Array.isArray(first) || !Array.isArray(second)) return labelOf(first) === labelOf(second);
  return first.length === second.length && first.every((part, index) => sameValue(part, second[index]));
}
