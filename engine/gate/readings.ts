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
