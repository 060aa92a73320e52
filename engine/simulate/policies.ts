import { lookUp } from '../model/settings.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { type Appraiser, afterOneMove, afterPlayingOn, byStyle } from './appraise.ts';

const MAX_DEALS = 100_000;

/** A way of choosing moves. With no appraiser it chooses evenly. */
export interface Policy {
  readonly name: string;
  readonly about: string;
  readonly appraise?: Appraiser;
  /** On how many re-dealt tables it tries its choices. */
  readonly deals: number;
}

/** The policies that can play a game, by name. */
export function policiesOf(game: Game): Record<string, Policy> {
  const styles = Object.entries(game.study?.styles ?? {}).map(
    ([name, style]): Policy => ({ name, about: style.about, appraise: byStyle(name, style), deals: 1 }),
  );
  const policies: Policy[] = [
    { name: 'random', about: 'Makes any legal choice', deals: 0 },
    { name: 'greedy', about: 'Makes the choice that looks best one move on', appraise: afterOneMove, deals: 2 },
    { name: 'lookahead', about: 'Plays each choice on, over many deals', appraise: afterPlayingOn, deals: 32 },
    ...styles,
  ];
  return Object.fromEntries(policies.map((policy) => [policy.name, policy]));
}

/** The policy that a user typed: a name, and perhaps a number of deals, as in `lookahead:200`. */
export function policyNamed(game: Game, typed: string): Policy {
  const [, name, deals] = /^([^:]*)(?::(.*))?$/s.exec(typed) as RegExpExecArray;
  const [, policy] = lookUp(`policy for ${game.id}`, policiesOf(game), name.replace(/look-ahead/i, 'lookahead'));
  if (deals === undefined) return policy;
  if (!policy.appraise) throw new InputError(`The policy ${policy.name} takes no number of deals.`);
  const count = Number(deals);
  if (!(Number.isInteger(count) && count >= 1 && count <= MAX_DEALS))
    throw new InputError(`In ${typed}, the number of deals must be a whole number from 1 to ${MAX_DEALS}.`);
  return { ...policy, name: `${policy.name}:${count}`, deals: count };
}
