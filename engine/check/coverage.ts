import { describeTransition, type TransitionInfo } from '../chart/wiring.ts';
import type { Playhouse } from '../model/playhouse.ts';
import { byId, type Settings } from '../model/settings.ts';
import { SpecError } from '../spec/errors.ts';
import type { Evidence } from './evidence.ts';

/** What a run left untouched. */
export interface Coverage {
  /** Of the transitions that the readings in force allow. */
  readonly transitionsNeverTaken: readonly string[];
  readonly rulingsNeverConsulted: readonly string[];
}

export function isAllowedUnder({ meta }: TransitionInfo, rulings: Settings['rulings']): boolean {
  return meta.under?.some((need) => rulings[need.split('=')[0]] === need.split('=')[1]) ?? true;
}

export function coverageOf({ game, chart, settings, readings }: Playhouse, { taken, consulted }: Evidence): Coverage {
  const { transitions } = chart.wiring;
  const misdeclared = transitions.find(
    (transition) => taken[transition.id] && !isAllowedUnder(transition, settings.rulings),
  );
  if (misdeclared) {
    throw new SpecError(
      `${game.id}: play took "${describeTransition(misdeclared)}", which says that it needs ${misdeclared.meta.under?.join(' or ')}.`,
    );
  }
  const rulings = byId(game.rulings);
  return {
    transitionsNeverTaken: transitions
      .filter((transition) => !taken[transition.id] && isAllowedUnder(transition, settings.rulings))
      .map(describeTransition),
    rulingsNeverConsulted: readings.ids.filter(
      (id, index) => !consulted[index] && Object.keys(rulings[id].readings).length > 1,
    ),
  };
}
