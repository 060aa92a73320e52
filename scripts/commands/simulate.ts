import { type Command, Option } from 'commander';
import { resolveSettings } from '../../engine/model/settings.ts';
import { collect, partsOf } from '../../engine/search/jobs.ts';
import type { Job, JobRequest } from '../../engine/simulate/job.ts';
import type { Simulation } from '../../engine/simulate/summary.ts';
import type { Sweep } from '../../engine/simulate/sweep.ts';
import { InputError } from '../../engine/spec/errors.ts';
import type { Game } from '../../engine/spec/game.ts';
import { findGame, loadGames } from '../cli/config.ts';
import { addFlags, type Flags, JOB_FLAGS, requestOf, SETTINGS_FLAGS, wholeNumberFrom } from '../cli/flags.ts';
import { saveTrace } from '../cli/save.ts';
import { UNFINISHED } from '../cli/status.ts';
import { print, printJson, terminalControl } from '../cli/terminal.ts';
import { runnerFor } from '../jobs/runner.ts';
import type { RunnerOf } from '../jobs/tasks.ts';

interface SimulateFlags extends Flags, Pick<JobRequest, 'play' | 'rotate' | 'speeds'> {
  readonly measure?: string[];
  readonly sweep?: string[];
  readonly chart?: string;
  readonly policies?: boolean;
}

function listOption(flags: string, about: string): Option {
  return new Option(flags, about).argParser((text: string, known: string[] = []) => [...known, ...text.split(',')]);
}

export function addCommand(program: Command): void {
  const command = program
    .command('simulate')
    .description('What happens at the printed size? Plays 1,000 seeded games, or as many as you ask.')
    .argument('<game>')
    .addOption(listOption('--play <policy,...>', "random, greedy, lookahead or one of the game's own, by seat"))
    .option('--policies', "list the game's policies and measures, and play nothing")
    .option('--rotate', 'move the policies one seat on with each game')
    .option('--speeds <n,...>', 'by seat, how quick it is where several can act', (text) =>
      text.split(',').map(wholeNumberFrom(1)),
    )
    .addOption(listOption('--measure <id,...>', "only these of the game's measures, slow ones included"))
    .option(
      '--sweep <id[=values]>',
      'vary a ruling, or a dial as in id=2,4 or id=2..6',
      (text, known: string[] = []) => [...known, text],
    )
    .option('--chart <file>', 'draw the sweep as an SVG picture')
    .action(simulate);
  addFlags(command, [...SETTINGS_FLAGS, 'games', 'seed', 'depth', ...JOB_FLAGS, 'save', 'config', 'json']);
}

/** Undefined if no game was played. */
async function play(
  game: Game,
  job: Job,
  label: string,
  runner: RunnerOf<'simulate'>,
): Promise<Simulation | undefined> {
  const [{ mergeTallies }, { summarise }] = await Promise.all([
    import('../../engine/simulate/tally.ts'),
    import('../../engine/simulate/summary.ts'),
  ]);
  const tally = mergeTallies(await collect(runner(partsOf(job), terminalControl(`${game.title}, ${label}`))));
  return Object.keys(tally.lengths).length > 0 ? summarise(game, job, tally) : undefined;
}

async function simulate(name: string, flags: SimulateFlags): Promise<void> {
  const game = findGame(await loadGames(flags.config), name);
  if (flags.policies) return listPolicies(game, flags);
  const request = { ...flags, measures: flags.measure, maxMoves: flags.depth };
  const isComplete = await (flags.sweep ? sweep : simulateOnce)(game, request, flags);
  if (!isComplete) process.exitCode = UNFINISHED;
}

async function listPolicies(game: Game, { json }: Flags): Promise<void> {
  const { formatRepertoire, repertoireOf } = await import('../../engine/report/repertoire.ts');
  if (json) printJson(repertoireOf(game));
  else print(formatRepertoire(game));
}

async function simulateOnce(game: Game, request: JobRequest, flags: SimulateFlags): Promise<boolean> {
  if (flags.chart !== undefined) throw new InputError('--chart draws a sweep, so it needs --sweep.');
  const [{ jobOf }, { traceOfGame }, { formatSimulation }] = await Promise.all([
    import('../../engine/simulate/job.ts'),
    import('../../engine/simulate/run.ts'),
    import('../../engine/report/simulation.ts'),
  ]);
  const job = jobOf(game, resolveSettings(game, await requestOf(game, flags)), request);
  const runner = await runnerFor('simulate', partsOf(job), flags);
  if (!runner) return true;
  const simulation = await play(game, job, job.settings.scope, runner);
  if (!simulation) return false;
  if (flags.json) printJson(simulation);
  else print(formatSimulation(game, simulation));
  const { broken, stuck, 'cut-off': cutOff } = simulation.mishaps;
  if (flags.save !== undefined) await saveTrace(traceOfGame(game, job, (broken ?? stuck ?? cutOff)?.first ?? 0), flags);
  return simulation.complete;
}

async function sweep(game: Game, request: JobRequest, flags: SimulateFlags): Promise<boolean> {
  const [typed, ...others] = flags.sweep ?? [];
  if (others.length > 0) throw new InputError('A sweep varies one dial or ruling, so give --sweep once.');
  if (flags.save !== undefined && !flags.shard)
    throw new InputError('--save takes one game, so it cannot go with --sweep.');
  const [{ jobOf }, { planSweep }, { formatSweep }, { drawSweep }, { writeText }] = await Promise.all([
    import('../../engine/simulate/job.ts'),
    import('../../engine/simulate/sweep.ts'),
    import('../../engine/report/simulation.ts'),
    import('../../engine/report/sweep-chart.ts'),
    import('../cli/disk.ts'),
  ]);
  const { id, kind, values } = planSweep(game, typed);
  if (Object.keys(flags[kind] ?? {}).some((set) => set.trim().toLowerCase() === id))
    throw new InputError(`${id} is swept, so it cannot also be set with --${kind}.`);
  // Every value is checked before any game is played.
  const jobs: Job[] = [];
  for (const value of values) {
    const asked = await requestOf(game, { ...flags, [kind]: { ...flags[kind], [id]: value } });
    jobs.push(jobOf(game, resolveSettings(game, asked), request));
  }
  const runner = await runnerFor(
    'simulate',
    jobs.flatMap((job) => partsOf(job)),
    flags,
  );
  if (!runner) return true;
  const points: Sweep['points'][number][] = [];
  for (const [index, value] of values.entries()) {
    const simulation = await play(game, jobs[index], `${id}=${value}`, runner);
    if (simulation) points.push({ value, ...simulation });
  }
  if (points.length === 0) return false;
  const complete = points.length === jobs.length && points.every((point) => point.complete);
  const result = { game: game.id, sweep: id, complete, points };
  if (flags.json) printJson(result);
  else print(formatSweep(game, result));
  if (flags.chart !== undefined) writeText(flags.chart, drawSweep(game.title, result));
  return complete;
}
