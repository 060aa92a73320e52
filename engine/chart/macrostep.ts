import { type AnyActorScope, type AnyMachineSnapshot, type AnyStateMachine, createEmptyActor } from 'xstate';
import { PlayFault } from '../table/faults.ts';
import { withOwnErrors } from './guard-errors.ts';
import { describeTransition, type TransitionInfo } from './wiring.ts';

/** Lets `always` transitions run from a position that was set up by hand. */
export const SETTLE = { type: 'xstate.settle' };

/** More transitions than this in one move are taken to be a loop. */
const MAX_TRANSITIONS_PER_MOVE = 2000;

const self = createEmptyActor();
const ignore = (): void => {};
// XState's pure `transition` starts a fresh actor on each call, which would set the table up again.
const scope = {
  self,
  system: self.system,
  id: '',
  sessionId: '',
  logger: ignore,
  defer: ignore,
  emit: ignore,
  stopChild: ignore,
  actionExecutor: ignore,
};

export function firstSnapshot(machine: AnyStateMachine): AnyMachineSnapshot {
  const snapshot = machine.getInitialSnapshot(scope as AnyActorScope);
  if (snapshot.status === 'error') throw snapshot.error;
  return snapshot;
}

export function nextSnapshot(
  machine: AnyStateMachine,
  snapshot: AnyMachineSnapshot,
  event: { type: string },
): AnyMachineSnapshot {
  return withOwnErrors(() => machine.transition(snapshot, event, scope as AnyActorScope));
}

/** The snapshot after each microstep of a move. */
export function microsteps(
  machine: AnyStateMachine,
  snapshot: AnyMachineSnapshot,
  event: { type: string },
): AnyMachineSnapshot[] {
  return machine.microstep(snapshot, event, scope as AnyActorScope);
}

/** Notes a transition of the current move, and stops a move that never settles. */
export function noteTransition(taken: TransitionInfo[], transition: TransitionInfo): void {
  if (taken.push(transition) <= MAX_TRANSITIONS_PER_MOVE) return;
  const cycle = [...new Set(taken.slice(MAX_TRANSITIONS_PER_MOVE / 2))].map(describeTransition);
  throw new PlayFault('moves-settle', `These transitions keep firing with no move between them: ${cycle.join('; ')}.`);
}
