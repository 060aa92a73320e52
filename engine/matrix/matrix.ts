import { checkSettings } from '../check/check.ts';
import type { Control } from '../search/control.ts';
import { collect, inTurn } from '../search/jobs.ts';
import { notRepeatable } from '../search/repeatable.ts';
import type { Game } from '../spec/game.ts';
import { rethrowUnder, settingsUnder, wordsOf } from './combination.ts';
import { type MatrixJob, type MatrixJobResult, runMatrixJob } from './job.ts';
import type { Conflict, Matrix } from './merge.ts';
import type { MatrixPlan } from './plan.ts';

/** Runs a plan's jobs one after another, until it is interrupted. */
export function runMatrixJobs(game: Game, { jobs }: MatrixPlan, control: Control = {}): Promise<MatrixJobResult[]> {
  return collect(inTurn((job: MatrixJob, own) => runMatrixJob(game, job, own))(jobs, control));
}

/** Confirms each conflict by an ordinary check, which gives it a shortest game that XState has replayed. */
export async function witnessConflicts(game: Game, matrix: Matrix, control: Control = {}): Promise<Matrix> {
  const conflicts: Conflict[] = [];
  for (const group of groupConflicts(matrix.conflicts)) {
    const [{ readings }] = group;
    const options = { ...control, claims: group.map(({ claim }) => claim) };
    const run = await checkSettings(game, settingsUnder(matrix.settings, readings), options).catch((error) =>
      rethrowUnder(readings, error),
    );
    for (const conflict of group) {
      const { verdict, trace } = run.claims.find(({ id }) => id === conflict.claim) ?? {};
      if (verdict === 'holds')
        throw notRepeatable(
          `${conflict.claim} broke under ${wordsOf(readings).join(', ')}, but held when checked again`,
        );
      conflicts.push({ ...conflict, trace });
    }
  }
  return { ...matrix, conflicts };
}

/** The conflicts of each set of readings together, in the order first met. */
export function groupConflicts(conflicts: readonly Conflict[]): Conflict[][] {
  const groups = new Map<string, Conflict[]>();
  for (const conflict of conflicts) {
    const key = wordsOf(conflict.readings).sort().join(' ');
    groups.set(key, [...(groups.get(key) ?? []), conflict]);
  }
  return [...groups.values()];
}
