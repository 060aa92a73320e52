import type { MoveEvent } from '../model/playhouse.ts';
import type { Stop } from '../search/control.ts';
import type { Finishing } from '../search/state-graph.ts';
import { CAN_ALWAYS_FINISH, ENDLESS_PLAY, EVERY_GAME_ENDS } from './claims.ts';

/** A game that violates or witnesses a claim. */
export interface Finding {
  readonly moves: readonly MoveEvent[];
  readonly detail: string;
  /** The moves from this index on bring back the position before them. */
  readonly loopFrom?: number;
  /** For `secrets-kept`, a second game that looks the same to some seat. */
  readonly lookalike?: readonly MoveEvent[];
}

/** What one engine learned of one scope, before it is turned into verdicts. */
export interface Evidence {
  readonly findings: ReadonlyMap<string, Finding>;
  /** Whether every state, or every game asked for, was checked. */
  readonly complete: boolean;
  readonly stopped?: Stop | 'fault' | 'missing-part';
  /** Claims that even a complete run could not decide. */
  readonly undecided?: ReadonlySet<string>;
  /** Whether states were compared by their views. Without that, `secrets-kept` is undecided. */
  readonly comparedViews?: boolean;
  readonly states: number;
  readonly transitions: number;
  /** How many states lie at each distance from the start, as far as all were checked. */
  readonly statesByDepth?: readonly number[];
  /** The symmetries by which the counts are reduced. */
  readonly symmetries?: readonly string[];
  readonly games?: number;
  /** By transition id, and by ruling, whether play used it. */
  readonly taken: Uint8Array;
  readonly consulted: Uint8Array;
}

export const STUCK = 'The game is not over, and nobody can move.';
export const DOOMED = 'From here no ending can be reached.';
export const LOOPS = 'The position has come back, so these moves can repeat for ever.';

/** Turns faults of finishing into findings, given ways to reach a state and to come back to it. */
export function finishingFindings(
  { doomed, looping }: Finishing,
  movesTo: (state: number) => readonly MoveEvent[],
  lassoAt: (state: number) => Pick<Finding, 'moves' | 'loopFrom'>,
): [string, Finding][] {
  const findings: [string, Finding][] = [];
  if (doomed !== undefined) findings.push([CAN_ALWAYS_FINISH, { moves: movesTo(doomed), detail: DOOMED }]);
  if (looping !== undefined) {
    const loop = { ...lassoAt(looping), detail: LOOPS };
    findings.push([EVERY_GAME_ENDS, loop], [ENDLESS_PLAY, loop]);
  }
  return findings;
}
