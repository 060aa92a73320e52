import type { Run } from '../../check/check.ts';
import { type Comparison, compareSides } from '../../compare/compare.ts';
import type { Both } from '../../compare/sides.ts';
import { settingsUnder } from '../../matrix/combination.ts';
import type { RulingEntry } from '../../rulings/catalogue.ts';
import type { Edition } from './edition.ts';

export const EXAMPLE_STATES = 10_000;
export const EXAMPLE_GAMES = 20;

/** A game that goes differently under the reading in force and another. */
export interface Example {
  readonly readings: Both<string>;
  readonly comparison: Comparison;
}

/** The shortest game that any other reading changes, in the first scope that shows one. */
export async function exampleFor(
  { game, scopes }: Edition,
  ruling: RulingEntry,
  runs: readonly Run[],
): Promise<Example | undefined> {
  for (const settings of scopes) {
    const search = runs.find(({ scope, method }) => scope === settings.scope && method === 'search');
    // A ruling that play never consults changes nothing, unless it says who sees a zone. The last scope shows that.
    if (settings !== scopes.at(-1) && search?.coverage.rulingsNeverConsulted.includes(ruling.id)) continue;
    let best: Example | undefined;
    for (const rival of ruling.readings.filter(({ inForce }) => !inForce)) {
      const other = settingsUnder(settings, { [ruling.id]: rival.id });
      const comparison = await compareSides(
        [
          { game, settings },
          { game, settings: other },
        ],
        { maxStates: EXAMPLE_STATES, games: EXAMPLE_GAMES },
      );
      if (lengthOf(comparison) < lengthOf(best?.comparison))
        best = { readings: [settings.rulings[ruling.id], rival.id], comparison };
    }
    if (best) return best;
  }
  return undefined;
}

function lengthOf(comparison: Comparison | undefined): number {
  return comparison?.trace?.moves.length ?? Number.POSITIVE_INFINITY;
}
