import { spawnSync } from 'node:child_process';

/** Mirror race's dials. */
export interface Setting {
  readonly dungeonSize: number;
  readonly bookLimit: number;
  readonly monsters: number;
}

/** One whole process. */
export interface Measure {
  readonly states: number;
  readonly transitions: number;
  readonly seconds: number;
  readonly megabytes: number;
}

/** Runs a program to a good end, and gives its output. */
export function run(program: string, args: readonly string[], cwd?: string): { stdout: string; stderr: string } {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  if (error) throw new Error(`Cannot run ${program}. The benchmark needs spin, gcc and GNU time.`);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr || stdout}`);
  return { stdout, stderr };
}

/** Runs a program under GNU time. */
export function timed(
  command: readonly string[],
  cwd?: string,
): { stdout: string; seconds: number; megabytes: number } {
  const { stdout, stderr } = run('time', ['-f', '%e %M', ...command], cwd);
  const [seconds, kilobytes] = (stderr.trim().split('\n').at(-1) as string).split(' ').map(Number);
  return { stdout, seconds, megabytes: kilobytes / 1024 };
}

/** Times a checker, and reads its counts from its output. */
export function measure(
  command: readonly string[],
  countsIn: (stdout: string) => Pick<Measure, 'states' | 'transitions'>,
  cwd?: string,
): Measure {
  const { stdout, seconds, megabytes } = timed(command, cwd);
  const { states, transitions } = countsIn(stdout);
  return { states, transitions, seconds, megabytes };
}
