import { expectLockstep } from '../model/lockstep.ts';
import type { Model } from '../model/model.ts';
import { withModel } from '../model/spare-model.ts';
import type { Control } from '../search/control.ts';
import { inTurn, partsOf, type Runner } from '../search/jobs.ts';
import { notRepeatable, withoutRandomness } from '../search/repeatable.ts';
import { InputError } from '../spec/errors.ts';
import { SECRETS_KEPT, selectClaims, wantsWitness } from './claims.ts';
import type { Evidence, Finding } from './evidence.ts';
import { Player, type Playout } from './playout.ts';
import { diceOf, hasFault, isSettled, runSamplingJob, type SamplingJob, type SamplingResult } from './sampling-job.ts';
import { shrink } from './shrink.ts';
import { withSpotChecks } from './spot-check.ts';

/** So many moves of the first game are also played through XState itself. */
const LOCKSTEP_MOVES = 150;

export interface SamplingOptions extends Control {
  /** Runs the parts of a sample. By default they are run here, one after another. */
  readonly sampler?: Runner<SamplingJob, SamplingResult>;
}

/** Checks claims on random games. The evidence is the same wherever the parts of the job are run. */
export function checkBySampling(model: Model, job: SamplingJob, options: SamplingOptions): Promise<Evidence> {
  return withSpotChecks(model.game, model.settings, () => sample(model, job, options));
}

async function sample(model: Model, job: SamplingJob, options: SamplingOptions): Promise<Evidence> {
  if (!(job.games >= 1)) throw new InputError('Sampling needs at least one game.');
  const { game, settings } = model;
  const { sampler = inTurn((part: SamplingJob, control) => runSamplingJob(game, part, control)) } = options;
  const opening = await withModel(game, settings, (lent) => playAgain(new Player(lent, []), job, 0));
  expectLockstep(game, settings, opening.moves.slice(0, LOCKSTEP_MOVES));

  const results: SamplingResult[] = [];
  const triggers = new Map<string, number>();
  for await (const result of sampler(partsOf(job), options)) {
    if (!result) continue;
    results.push(result);
    for (const [claim, number] of result.triggers) if (!triggers.has(claim)) triggers.set(claim, number);
    if (isSettled(job, triggers)) break;
  }
  const total = (count: 'games' | 'moves'): number => results.reduce((sum, result) => sum + result[count], 0);
  const marked = (marks: 'taken' | 'consulted', { length }: Uint8Array): Uint8Array =>
    Uint8Array.from({ length }, (_, index) => Number(results.some((result) => result[marks][index])));
  const isCutShort = total('games') < job.games && !isSettled(job, triggers);
  const cause = options.signal?.aborted ? 'interrupted' : 'missing-part';
  return {
    findings: await withModel(game, settings, (lent) => findingsOf(lent, job, triggers, options)),
    complete: total('games') === job.games && !hasFault(triggers),
    stopped: hasFault(triggers) ? 'fault' : isCutShort ? cause : undefined,
    undecided: new Set(results.flatMap(({ undecided }) => undecided)),
    comparedViews: job.claims.includes(SECRETS_KEPT),
    states: total('moves') + total('games'),
    transitions: total('moves'),
    games: total('games'),
    taken: marked('taken', model.taken),
    consulted: marked('consulted', model.readings.consulted),
  };
}

function playAgain(player: Player, { seed }: SamplingJob, number: number): Playout {
  const [die] = diceOf({ seed, first: number, games: 1 });
  return withoutRandomness(() => player.playRandom(die, number));
}

/** Jobs name their games only by number, so those that triggered a claim are played again, and violations shrunk. */
async function findingsOf(
  model: Model,
  job: SamplingJob,
  triggers: ReadonlyMap<string, number>,
  control: Control,
): Promise<Map<string, Finding>> {
  const findings = new Map<string, Finding>();
  for (const number of new Set(triggers.values())) {
    const ids = [...triggers.keys()].filter((claim) => triggers.get(claim) === number);
    const claims = selectClaims(model.game, ids);
    const playout = playAgain(new Player(model, claims), job, number);
    for (const claim of claims) {
      const found = playout.findings.get(claim.id);
      if (!found) throw notRepeatable(`the game found for ${claim.id} went differently when it was played again`);
      const shown = wantsWitness(claim) ? found : await shrink(new Player(model, [claim]), claim.id, found, control);
      findings.set(claim.id, shown);
    }
  }
  return findings;
}
