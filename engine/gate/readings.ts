import { Chart } from '../chart/chart.ts';
import type { Combination } from '../matrix/combination.ts';
import { byId } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';

/** The name of the rules with every default in force. */
export const DEFAULTS = 'defaults';

/** The defaults, or one other reading with the rest at their defaults. */
export interface Variant {
  /** `defaults`, or `ruling=reading`. */
  readonly name: string;
  readonly rulings: Combination;
}

export function variantsOf(game: Game): Variant[] {
  const others = Object.entries(byId(game.rulings)).flatMap(([id, ruling]) =>
    Object.keys(ruling.readings)
      .filter((reading) => reading !== ruling.default)
      .map((reading) => ({ name: `${id}=${reading}`, rulings: { [id]: reading } })),
  );
  return [{ name: DEFAULTS, rulings: {} }, ...others];
}

/** The readings, as `ruling=reading`, under which a transition with this guard or action is declared to be taken. */
export function readingsBehind(game: Game, rule: string): string[] {
  return Chart.of(game)
    .wiring.transitions.filter(({ guardNames, actions }) => guardNames.includes(rule) || actions.includes(rule))
    .flatMap(({ meta }) => meta.under ?? []);
}
