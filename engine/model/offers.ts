import type { Chart } from '../chart/chart.ts';
import type { DecisionTree, Stage } from '../chart/decision-tree.ts';
import type { Phase } from '../chart/phases.ts';
import { SpecError } from '../spec/errors.ts';
import type { AnyTypes, Game } from '../spec/game.ts';
import type { Menu } from '../spec/options.ts';
import type { MoveSpec } from '../spec/statechart.ts';

type AnyMove = MoveSpec<AnyTypes, string>;

/** A type of move that some active state handles for one seat. */
export interface Offer {
  readonly type: string;
  readonly seat: number | undefined;
  readonly tree: DecisionTree;
  readonly choose: AnyMove['choose'];
  readonly chance: AnyMove['chance'];
  /** Who may make it now, where that depends on the table. */
  readonly mover: ((stage: Stage) => number) | undefined;
}

/** A reusable list of options. */
export class Listing implements Menu<unknown> {
  readonly values: unknown[] = [];
  readonly weights: number[] = [];
  size = 0;

  add(value: unknown, weight: number): void {
    if (weight === 0) return;
    if (!(weight > 0 && Math.floor(weight) === weight)) refuseWeight(weight);
    const index = this.size++;
    this.values[index] = value;
    this.weights[index] = weight;
  }
}

function refuseWeight(weight: number): never {
  throw new SpecError(`A chance must have a whole, positive weight, not ${weight}.`);
}

/** The seats that could make a type of move: all of them, or none for chance alone. */
export function possibleMovers(move: AnyMove, seatCount: number): (number | undefined)[] {
  return move.by === 'chance' ? [undefined] : [...Array(seatCount).keys()];
}

export const seatInTurn = (stage: Stage): number => stage.inTurn();

export function moverOf(game: Game, chart: Chart, type: string): Offer['mover'] {
  const { by } = game.machine.moves[type];
  if (typeof by === 'function') return (stage) => by(stage.scenes[stage.inTurn()] as never).index;
  const inRegions = chart.wiring.transitions.some(
    ({ trigger, source }) => trigger === type && source.seat !== undefined,
  );
  return by === undefined && game.machine.table.turn && !inRegions ? seatInTurn : undefined;
}

/** What might be played in a phase, by seat and then in the order that the game lists its moves. */
export function offersIn(game: Game, chart: Chart, phase: Phase, seatCount: number): Offer[] {
  const offers = Object.entries(game.machine.moves).flatMap(([type, move]) =>
    possibleMovers(move, seatCount).flatMap((seat) => {
      const tree = chart.treeFor(phase, type, seat);
      return tree
        ? [{ type, seat, tree, choose: move.choose, chance: move.chance, mover: moverOf(game, chart, type) }]
        : [];
    }),
  );
  return offers.sort((left, right) => (left.seat ?? -1) - (right.seat ?? -1));
}
