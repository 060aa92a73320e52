import { CAN_ALWAYS_FINISH, listClaims, NO_STUCK_STATE } from '../../check/claims.ts';
import { Judge } from '../../check/judge.ts';
import { MAX_MOVES } from '../../compare/pair-sampling.ts';
import type { Model } from '../../model/model.ts';
import { Listing } from '../../model/offers.ts';
import { pickOutcome } from '../../model/random-play.ts';
import { withoutRandomness } from '../../search/repeatable.ts';
import { dieFor } from '../../simulate/seeds.ts';
import { faultOf } from '../../table/faults.ts';
import { hashLabel, mix, sum } from './hash.ts';
import { BLANK, lookOf, makeMove, type Option, type Outcome, optionsOf, realZones } from './observe.ts';

export interface SampledPlay {
  readonly hash: number;
  /** The claims that these games violate or witness. */
  readonly triggered: ReadonlySet<string>;
}

/**
 * Plays random games through about `length` states, and hashes what players see of them. Moves are drawn in an order
 * of their own, so the games do not depend on the order in which a spec lists things.
 */
export function fingerprintSample(
  model: Model,
  length: number,
  moveRoles: ReadonlyMap<string, number> = new Map(),
): SampledPlay {
  const claims = listClaims(model.game);
  const judge = new Judge(model, claims);
  const zones = realZones(model);
  const triggered = new Set<string>();
  // Each zone, move and ending has a history, and only the histories are hashed, not whose they are.
  const histories = new Map<unknown, number>();
  let clock = 0;
  const note = (subject: unknown, shown: number): unknown =>
    histories.set(subject, ((histories.get(subject) ?? 0) + mix(clock, shown)) | 0);
  const trigger = (claim: string): void => {
    if (claims.some(({ id }) => id === claim)) triggered.add(claim);
    judge.close(claim);
  };
  const typeOf = ({ choice }: Option): string => choice.offer.type;
  const byRole = (left: Option, right: Option): number =>
    left.hash - right.hash ||
    (moveRoles.get(typeOf(left)) ?? 0) - (moveRoles.get(typeOf(right)) ?? 0) ||
    (typeOf(left) < typeOf(right) ? -1 : 1);

  const observe = (): Option[] => {
    clock++;
    judge.state(trigger);
    for (const zone of zones) {
      const look = lookOf(zone);
      if (look !== BLANK) note(zone, look);
    }
    const { result } = model;
    const options = optionsOf(model).sort(byRole);
    if (result) note(`ending ${result.ending}`, hashLabel(result.winners));
    else if (options.length === 0) [NO_STUCK_STATE, CAN_ALWAYS_FINISH].forEach(trigger);
    for (const option of options)
      note(`move ${typeOf(option)}`, mix(option.hash, sum(option.outcomes.map((own) => mix(own.hash, own.weight)))));
    return options;
  };
  const playGame = (number: number): void => {
    const die = dieFor(number);
    model.start();
    for (let moves = 0, options = observe(); options.length > 0 && moves < MAX_MOVES; moves++, options = observe()) {
      const option = options[die(options.length)];
      const outcomes = new Listing();
      for (const outcome of option.outcomes) outcomes.add(outcome, outcome.weight);
      makeMove(model, option, pickOutcome(outcomes, die) as Outcome);
      judge.step(trigger);
      model.commit();
    }
  };
  for (let number = 0; clock < length; number++, clock++) {
    const fault = faultOf(() => withoutRandomness(() => playGame(number)));
    if (!fault) continue;
    trigger(fault.claim);
    note('fault', 1);
  }
  return { hash: sum(histories.values()), triggered };
}
