import { type ClaimResult, checkSettings } from '../../check/check.ts';
import { settingsUnder } from '../../matrix/combination.ts';
import { breakableClaims } from '../../matrix/job.ts';
import { tryReadings } from '../../rulings/breakage.ts';
import type { RulingEntry } from '../../rulings/catalogue.ts';
import { type Edition, editionOf } from './edition.ts';
import { CLAIM_STATES, checkScopes, strongestVerdicts } from './verdicts.ts';

/** Some rules, and the claims that they break, each with its game. */
export interface Counterexample {
  /** A house's name, or `ruling=reading`. Undefined for the rules in force. */
  readonly name?: string;
  readonly flag?: '--house' | '--ruling';
  readonly about: string;
  readonly broken: readonly ClaimResult[];
}

export function violated(claims: readonly ClaimResult[]): ClaimResult[] {
  return claims.filter(({ verdict }) => verdict === 'violated');
}

/** What each of the game's own houses breaks in the searched scopes. */
export async function breakHouses({ game }: Edition): Promise<Counterexample[]> {
  const found: Counterexample[] = [];
  for (const [name, { about }] of Object.entries(game.houses ?? {})) {
    const { searched } = editionOf(game, { house: name });
    const broken = violated(strongestVerdicts(await checkScopes(game, searched, breakableClaims(game))));
    if (broken.length > 0) found.push({ name, flag: '--house', about, broken });
  }
  return found;
}

/** What each other reading breaks in the smallest scope, leaving aside what is broken without it. */
export async function breakReadings(
  { game, searched }: Edition,
  entries: readonly RulingEntry[],
  known: readonly ClaimResult[],
): Promise<Counterexample[]> {
  const limits = { maxStates: CLAIM_STATES };
  const { rulings } = await tryReadings(game, entries, searched.slice(0, 1), limits);
  const found: Counterexample[] = [];
  for (const ruling of rulings) {
    for (const { id, meaning, breaks } of ruling.readings) {
      const claims = breaks.map(({ claim }) => claim).filter((claim) => !known.some((own) => own.id === claim));
      if (claims.length === 0) continue;
      const run = await checkSettings(game, settingsUnder(searched[0], { [ruling.id]: id }), { ...limits, claims });
      const broken = violated(run.claims);
      if (broken.length > 0) found.push({ name: `${ruling.id}=${id}`, flag: '--ruling', about: meaning, broken });
    }
  }
  return found;
}
