import type { StateValue } from 'xstate';
import type { MoveEvent, Playhouse } from '../model/playhouse.ts';
import { labelOf } from '../table/labels.ts';
import type { Leg } from './explorer.ts';
import type { Attempt } from './induction.ts';
import type { Obligation } from './obligations.ts';
import type { Move } from './open-table.ts';

/** Where a proof gave out. The table may be one that no game reaches. */
export interface Gap {
  readonly reason: string;
  readonly state?: StateValue;
  /** All that is known of the table before the move. */
  readonly table?: readonly string[];
  /** The zones that it speaks of. A missing helper is likely about one of them. */
  readonly about?: readonly string[];
  readonly move?: MoveEvent;
  /** The name of the seat that moves. */
  readonly mover?: string;
  readonly actions?: readonly string[];
  /** The claims that would have given a proof, had they been proved themselves. */
  readonly needs?: readonly string[];
}

export function gapOf(house: Playhouse, attempt: Attempt & { kind: 'failed' | 'too-large' }): Gap {
  const placeOf = ({ phase }: Obligation, { type, seat, choice, outcome }: Move): Partial<Gap> => ({
    state: phase.value,
    mover: house.overview.seats[seat ?? -1]?.name,
    move: {
      type,
      seat,
      ...(choice !== undefined && { choice: labelOf(choice) }),
      ...(outcome !== undefined && { outcome: labelOf(outcome) }),
    },
  });
  if (attempt.kind === 'too-large') {
    const { obligation } = attempt;
    return { reason: TOO_MANY_CASES, ...(obligation && placeOf(obligation, obligation.offer)) };
  }
  const { failure, evidence } = attempt;
  const actions: string[] = [];
  for (let leg: Leg | undefined = failure.leg; leg; leg = leg.earlier)
    if (leg.rule.action) actions.unshift(leg.rule.action);
  return { ...evidence, ...placeOf(failure, failure.leg.move), actions };
}

export const TOO_MANY_CASES = 'it splits into too many cases';
