import type { AnyMachineSnapshot } from 'xstate';
import type { MoveEvent } from '../model/playhouse.ts';
import { Referee } from '../model/referee.ts';
import { Narrator } from '../replay/narrator.ts';
import { notRepeatable } from '../search/repeatable.ts';
import { faultOf } from '../table/faults.ts';
import { type Odds, sameOdds, tallyOdds } from './odds.ts';
import { type Both, Glossary, mapBoth, type Side } from './sides.ts';
import { type TableDifference, Tables } from './tables.ts';

/** One thing that players would notice, with what each side has for it. */
export type Difference =
  | TableDifference
  | { readonly aspect: 'fault'; readonly values: Both<string | null> }
  /** `move` is legal on one side, with any outcome. */
  | { readonly aspect: 'move'; readonly move: MoveEvent; readonly text: string; readonly values: Both<boolean> }
  | { readonly aspect: 'chance'; readonly move: MoveEvent; readonly text: string; readonly values: Both<Odds> };

/** Plays the first side's moves through XState on both sides, and lists all that then differs. */
export function differencesAfter(sides: Both<Side>, moves: readonly MoveEvent[]): Difference[] {
  const glossary = new Glossary(mapBoth(sides, ({ game }) => game));
  const referees = mapBoth(sides, ({ game, settings }) => new Referee(game, settings));
  const tables = new Tables(referees, glossary);
  const ends = mapBoth(glossary.spell(moves), (own, side) => playThrough(referees[side], own));
  const faults = mapBoth(ends, ({ fault }) => fault);
  if (faults[0] !== null || faults[1] !== null) return [{ aspect: 'fault', values: faults }];
  const onTable = tables.differences();
  // Once one game is over, that it has no moves goes without saying.
  if (onTable.some(({ aspect }) => aspect === 'result' || aspect === 'seats')) return onTable;
  const snapshots = mapBoth(ends, ({ snapshot }) => snapshot);
  return [...onTable, ...moveDifferences(referees, snapshots, glossary)];
}

function playThrough(
  referee: Referee,
  moves: readonly MoveEvent[],
): { snapshot: AnyMachineSnapshot; fault: string | null } {
  let snapshot!: AnyMachineSnapshot;
  const fault = faultOf(() => {
    snapshot = referee.start();
    for (const move of moves) {
      if (!referee.isLegal(snapshot, move)) throw notRepeatable('XState refused a move that both sides had allowed');
      snapshot = referee.play(snapshot, move);
    }
  });
  return { snapshot, fault: fault?.message ?? null };
}

function moveDifferences(
  referees: Both<Referee>,
  snapshots: Both<AnyMachineSnapshot>,
  glossary: Glossary,
): Difference[] {
  const legal = mapBoth(referees, (referee, side) => referee.legalEvents(snapshots[side]));
  const tallies = [tallyOdds(legal[0], glossary), tallyOdds(legal[1])];
  return ([0, 1] as const).flatMap((side) => {
    const narrator = new Narrator(referees[side]);
    const order = <Value>(own: Value, other: Value): Both<Value> => (side === 0 ? [own, other] : [other, own]);
    const told = (index: number): { move: MoveEvent; text: string } => {
      const move = legal[side][index].event;
      return { move, text: narrator.describe(snapshots[side], move) };
    };
    return [...tallies[side]].flatMap(([key, { total, outcomes }]) => {
      const other = tallies[1 - side].get(key);
      return [...outcomes].flatMap(([outcome, { index, weight }]): Difference[] => {
        if (!other) return [{ aspect: 'move', ...told(index), values: order(true, false) }];
        const values = order(
          { weight, total },
          { weight: other.outcomes.get(outcome)?.weight ?? 0, total: other.total },
        );
        const isListed = side === 1 && other.outcomes.has(outcome);
        return isListed || sameOdds(...values) ? [] : [{ aspect: 'chance', ...told(index), values }];
      });
    });
  });
}
