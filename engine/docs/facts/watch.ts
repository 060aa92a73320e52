import type { Game } from '../../spec/game.ts';
import { idOf } from '../../spec/ids.ts';
import type { Options } from '../../spec/options.ts';

/** A named piece of a spec. A move stands for who makes it, what they may choose and what chance may bring. */
export type Piece = `${'guard' | 'action' | 'move'} ${string}`;

export interface Watcher {
  /** Runs a piece. */
  around<Result>(piece: Piece, run: () => Result): Result;
  consulted(ruling: string): void;
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

/** The same game, which tells a watcher whenever one of its pieces runs or a ruling is consulted. */
export function watched(game: Game, watcher: Watcher): Game {
  const { machine } = game;
  const watch =
    <Given, Result>(piece: Piece, run: (given: Given) => Result) =>
    (given: Given): Result =>
      watcher.around(piece, () => run(given));
  // Options do some of their work only as they are listed.
  const watchOptions =
    <Given>(piece: Piece, offer: (given: Given) => Options<unknown>) =>
    (given: Given): Options<unknown> => ({ listInto: watch(piece, (menu) => offer(given).listInto(menu)) });
  return {
    ...game,
    machine: {
      ...machine,
      guards: mapValues(machine.guards, (run, name) => watch(`guard ${name}`, run)),
      actions: mapValues(machine.actions, (run, name) => watch(`action ${name}`, run)),
      moves: mapValues(machine.moves, (move, type) => ({
        ...move,
        by: typeof move.by === 'function' ? watch(`move ${type}`, move.by) : move.by,
        choose: move.choose && watchOptions(`move ${type}`, move.choose),
        chance: move.chance && watchOptions(`move ${type}`, move.chance),
      })),
    },
    rulings: mapValues(game.rulings, (ruling, key) => {
      const id = idOf(key);
      const readings = mapValues(ruling.readings, (read) => (...args: unknown[]): unknown => {
        watcher.consulted(id);
        return read(...args);
      });
      return { ...ruling, readings };
    }),
  };
}
