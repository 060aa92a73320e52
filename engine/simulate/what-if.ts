import type { Choice, Model } from '../model/model.ts';
import type { Die } from '../model/random-play.ts';
import type { AnyTypes } from '../spec/game.ts';
import type { Sample, WhatIf } from '../spec/study.ts';
import { faultOf } from '../table/faults.ts';
import { type Label, labelOf, sameLabel } from '../table/labels.ts';
import { sceneOf } from './appraise.ts';
import type { Players } from './players.ts';
import { type Policy, policyNamed } from './policies.ts';
import { dieFor } from './seeds.ts';

/** A trial is scored as it stands after this many moves. */
const LONGEST_TRIAL = 20_000;

/** Puts a card of its shuffle in each unseen place, so that every trial meets the same deal. */
function dealOut(model: Model, die: Die): void {
  const { phase, table } = model;
  const json: Record<string, Label> = { ...table.read() };
  for (const { name } of table.pack.pools) {
    const stock = [...(json[name] as string[])];
    json[name] = [];
    for (const pile of table.piles)
      json[pile.name] = (json[pile.name] as string[]).map((place) =>
        place === name ? stock.splice(die(stock.length), 1)[0] : place,
      );
  }
  table.write(json);
  model.setPhase(phase);
  model.commit();
}

/** Carries out an experiment on a choice that is about to be made, and leaves the model as it was. */
export function tryWhatIf(
  model: Model,
  experiment: WhatIf<AnyTypes>,
  played: Choice,
  players: Players,
  seated: readonly Policy[],
  die: Die,
): Sample {
  const { seat } = played.offer;
  if (seat === undefined || !experiment.when(sceneOf(model, played))) return undefined;
  const { policy, trials, instead, kindOf, until, score } = experiment;
  const policies = policy === undefined ? seated : seated.map(() => policyNamed(model.game, policy));
  const others = model.legalChoices().filter((choice) => {
    const isPlayed = choice.offer === played.offer && sameLabel(labelOf(choice.value), labelOf(played.value));
    return choice.offer.seat === seat && !isPlayed && (instead?.(sceneOf(model, choice)) ?? true);
  });
  const actual = new Int32Array(model.codec.width);
  const dealt = new Int32Array(model.codec.width);
  const trial = (first: Choice, luck: Die): number => {
    model.load(dealt, 0);
    // A move that cannot be completed ends the trial, and not the real game.
    faultOf(() => {
      // A copy, as the outcomes that were listed for the real choice are not those of this deal.
      let choice: Choice | undefined = { ...first };
      for (let left = LONGEST_TRIAL; choice && left > 0; left--) {
        players.play(choice, luck);
        const isOver = model.phase.ending !== undefined || until?.(model.step);
        model.commit();
        choice = isOver ? undefined : players.next(policies, luck);
      }
    });
    return score(model.onlookers[seat] as never);
  };
  const choices = [played, ...others];
  const kinds = choices.map((choice) => kindOf?.(sceneOf(model, choice)));
  model.pack(actual, 0);
  dealOut(model, die);
  model.pack(dealt, 0);
  const lucks = Array.from({ length: Math.max(1, trials) }, () => die(2 ** 30));
  const branches = choices.map((choice, index) => ({
    kind: kinds[index],
    wasPlayed: choice === played,
    scores: lucks.map((luck) => trial(choice, dieFor(luck))),
  }));
  model.load(actual, 0);
  return experiment.sample(branches, sceneOf(model, played));
}
