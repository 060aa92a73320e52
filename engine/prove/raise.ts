import type { Run } from '../check/check.ts';
import type { Settings } from '../model/settings.ts';
import type { Control } from '../search/control.ts';
import type { Game } from '../spec/game.ts';
import { type Proof, proveClaims } from './prove.ts';
import { claimsToProve } from './run.ts';

/** `check` leaves a longer proof to `prove`. */
const CASES_IN_A_CHECK = 1_000_000;

/** The proofs that a check of one game tries, as plain data. */
export interface ProofJob {
  readonly game: string;
  readonly settings: Settings;
  readonly claims: readonly string[];
}

export type Proofs = Readonly<Record<string, Proof>>;

export interface RaisingOptions extends Control {
  /** Runs the job. By default it is run here. */
  prover?(job: ProofJob, control: Control): Promise<Proofs>;
}

/** The job for those of some claims that the game lists for proof, if there are any. */
export function proofJobOf(game: Game, settings: Settings, among: readonly { id: string }[]): ProofJob | undefined {
  const listed = game.invariants.prove?.length ? claimsToProve(game) : [];
  const claims = listed.filter((claim) => among.some(({ id }) => id === claim));
  return claims.length > 0 ? { game: game.id, settings, claims } : undefined;
}

export async function runProofJob(game: Game, { settings, claims }: ProofJob, control: Control): Promise<Proofs> {
  return Object.fromEntries(await proveClaims(game, settings, claims, { ...control, maxCases: CASES_IN_A_CHECK }));
}

/** Raises a sampled run's verdicts to `proved` where it can. Nothing is stored, so no proof is ever stale. */
export async function withProofs(game: Game, run: Run, options: RaisingOptions = {}): Promise<Run> {
  const sampled = run.claims.filter(({ verdict }) => verdict === 'sampled');
  const job = proofJobOf(game, run.settings, sampled);
  if (!job) return run;
  const started = performance.now();
  const proofs = await (options.prover?.(job, options) ?? runProofJob(game, job, options));
  const claims = run.claims.map((claim) =>
    claim.verdict === 'sampled' && proofs[claim.id]?.verdict === 'proved' ? { ...claim, ...proofs[claim.id] } : claim,
  );
  return { ...run, claims, seconds: run.seconds + (performance.now() - started) / 1000 };
}
