import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Measure, measure, run, type Setting } from './measure.ts';
import type { SimulateSpeed } from './simulate-speed.ts';

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export function ours({ dungeonSize, bookLimit, monsters }: Setting, workers: number): Measure {
  const dials = [`dungeon-size=${dungeonSize}`, `book-limit=${bookLimit}`, `monsters=${monsters}`].flatMap((dial) => [
    '--dial',
    dial,
  ]);
  const check = ['check', '--config', beside('rules-lawyer.config.ts'), '--workers', String(workers), '--json'];
  return measure(
    [process.execPath, beside('../rules-lawyer.js'), ...check, ...dials],
    (stdout) => JSON.parse(stdout).runs[0],
  );
}

/** SPIN's parallel breadth-first search on two cores, its best here. Its table gets at least two slots a state. */
export function spin({ dungeonSize, bookLimit, monsters }: Setting, states: number): Measure {
  const folder = mkdtempSync(join(tmpdir(), 'mirror-race-'));
  try {
    copyFileSync(beside('mirror-race.pml'), join(folder, 'mirror-race.pml'));
    run(
      'spin',
      [`-DDUNGEON=${dungeonSize}`, `-DLIMIT=${bookLimit}`, `-DMONSTERS=${monsters}`, '-a', 'mirror-race.pml'],
      folder,
    );
    run(
      'gcc',
      '-w -O3 -march=native -DSAFETY -DNOREDUCE -DNOBOUNDCHECK -DBFS_PAR -DMEMLIM=8000 -o pan pan.c'.split(' '),
      folder,
    );
    // SPIN counts one state and two transitions for its set-up.
    const countsIn = (stdout: string): Pick<Measure, 'states' | 'transitions'> => ({
      states: Number(/(\S+) states, stored/.exec(stdout)?.[1]) - 1,
      transitions: Number(/(\S+) transitions \(/.exec(stdout)?.[1]) - 2,
    });
    return measure(['./pan', `-w${Math.ceil(Math.log2(states * 2))}`, '-E', '-u2'], countsIn, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function xstateGraph(setting: Setting): Measure {
  const node = [process.execPath, '--max-old-space-size=4096', '--import', 'tsx'];
  return measure([...node, beside('plain-machine.ts'), JSON.stringify(setting)], JSON.parse, beside('.'));
}

export function simulateSpeed(game: string): SimulateSpeed {
  return JSON.parse(run(process.execPath, ['--import', 'tsx', 'simulate-speed.ts', game], beside('.')).stdout);
}
