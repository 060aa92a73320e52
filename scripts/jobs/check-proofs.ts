import { type CheckOptions, type Run, samplingOf } from '../../engine/check/check.ts';
import { selectClaims } from '../../engine/check/claims.ts';
import { quickScopes } from '../../engine/compare/scopes.ts';
import type { Settings } from '../../engine/model/settings.ts';
import type { Control } from '../../engine/search/control.ts';
import type { Game } from '../../engine/spec/game.ts';
import type { Flags } from '../cli/flags.ts';
import { interruptSignal } from '../cli/terminal.ts';
import { workerCount } from '../workers/search-aids.ts';

/** What gives each run of a check its proofs. They go to a game's printed scope, or its only one, if that is sampled. */
export async function proofsFor(
  plans: readonly { game: Game; scopes: readonly Settings[] }[],
  flags: Flags & Pick<CheckOptions, 'engine'>,
): Promise<(game: Game, run: Run, control: Control) => Promise<Run>> {
  const toProve = plans.flatMap(({ game, scopes }) =>
    scopes
      .filter((settings) => scopes.length === 1 || settings.scope === quickScopes(game).sampled)
      .filter((settings) => samplingOf(game, settings, flags))
      .map((settings) => ({ game, settings })),
  );
  // A search alone is spared loading the prover.
  if (toProve.length === 0) return async (_, run) => run;
  const [{ proofJobOf, withProofs }, { Prover }] = await Promise.all([
    import('../../engine/prove/raise.ts'),
    import('./prover.ts'),
  ]);
  const jobs = toProve.flatMap(
    ({ game, settings }) => proofJobOf(game, settings, selectClaims(game, flags.claim)) ?? [],
  );
  const prover = new Prover(workerCount(flags) > 1 ? jobs : [], flags.config, interruptSignal());
  return async (game, run, control) =>
    toProve.some(({ settings }) => settings === run.settings)
      ? withProofs(game, run, { ...control, prover: (job) => prover.prove(job, control) })
      : run;
}
