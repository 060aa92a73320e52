import { Chart } from '../chart/chart.ts';
import { ask, type Call } from '../chart/decision-tree.ts';
import type { Phase } from '../chart/phases.ts';
import { type Offer, offersIn } from '../model/offers.ts';
import type { Flowchart, Point } from './flowchart.ts';
import { DROPPED, type OpenTable } from './open-table.ts';

/** One move by one seat in one phase. A proof covers each. */
export interface Obligation {
  readonly phase: Phase;
  readonly offer: Offer;
}

/** A guard that takes more cases than this is assumed to go both ways. */
export const CASES_PER_GUARD = 2000;

/**
 * The moves of every phase in which play might rest: only a guard that gives one answer on every table closes a way.
 * Gives undefined if the statechart cannot be followed.
 */
export function listObligations(table: OpenTable, flowchart: Flowchart, start: Phase): Obligation[] | undefined {
  const { game, cases, scenes } = table;
  const known = new Map<string, boolean>();
  const canAnswer = (call: Call, answer: boolean): boolean => {
    const key = `${call.me} ${call.name} ${answer}`;
    const search = (): boolean =>
      cases.some(
        () => ask(table, call),
        (ending) => ending.kind !== 'answer' || ending.value === answer,
      );
    if (!known.has(key)) known.set(key, cases.within(CASES_PER_GUARD, search) ?? true);
    return known.get(key) as boolean;
  };
  table.facts.load([], []);
  table.move = { type: DROPPED, seat: DROPPED, choice: DROPPED, outcome: DROPPED } as never;

  const obligations: Obligation[] = [];
  const phases = new Set<Phase>();
  const points = new Set<Point>([{ kind: 'rest', phase: start }]);
  for (const point of points) {
    if (point.kind === 'lost') return undefined;
    if (point.kind === 'action') points.add(point.next);
    if (point.kind === 'cut') points.add(flowchart.start(point.phase));
    if (point.kind === 'guard')
      for (const answer of [true, false]) if (canAnswer(point.call, answer)) points.add(point.next(answer));
    if (point.kind !== 'rest' || phases.has(point.phase)) continue;
    const { phase } = point;
    phases.add(phase);
    for (const offer of offersIn(game, Chart.of(game), phase, scenes.length)) {
      obligations.push({ phase, offer });
      points.add(flowchart.start(phase, { type: offer.type, seat: offer.seat }));
    }
  }
  return obligations;
}
