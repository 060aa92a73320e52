/** `npm run bench`: the ratios in docs/performance.md, from one run. `-- --largest` adds the largest search. */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import config from '../../rules-lawyer.config.ts';
import { ours, simulateSpeed, spin, xstateGraph } from './checkers.ts';
import type { Measure, Setting } from './measure.ts';

const setting = (dungeonSize: number, bookLimit: number, monsters: number): Setting => ({
  dungeonSize,
  bookLimit,
  monsters,
});
const MAIN = setting(3, 3, 6);
const AGAINST_SPIN = [MAIN, setting(4, 4, 6), setting(4, 4, 7)];
const AGAINST_GRAPH = setting(2, 4, 4);
const A_TENTH_OF_MAIN = setting(2, 4, 5);
const LARGEST = setting(3, 3, 8);

const times = (ratio: number): string => `${ratio.toFixed(2)}x`;

function show(checker: string, { dungeonSize, bookLimit, monsters }: Setting, measure: Measure): Measure {
  const { states, transitions, seconds, megabytes } = measure;
  const counts = `${states.toLocaleString('en')} states, ${transitions.toLocaleString('en')} transitions`;
  console.log(
    `${checker.padEnd(22)} ${dungeonSize},${bookLimit},${monsters}  ${seconds.toFixed(2).padStart(7)} s ${megabytes.toFixed(0).padStart(6)} MB  ${counts}`,
  );
  return measure;
}

function expectSameWork(first: Measure, ...others: Measure[]): void {
  if (others.some(({ states, transitions }) => states !== first.states || transitions !== first.transitions)) {
    throw new Error('The checkers disagree on the counts.');
  }
}

const onTwo = (dials: Setting): Measure => show('rules-lawyer, 2 cores', dials, ours(dials, 2));

function raceSpin(dials: Setting): Measure {
  const one = show('rules-lawyer, 1 core', dials, ours(dials, 1));
  const two = onTwo(dials);
  const rival = show('SPIN, 2 cores', dials, spin(dials, two.states));
  expectSameWork(one, two, rival);
  const speeds = `${times(rival.seconds / one.seconds)} as fast on one core, ${times(rival.seconds / two.seconds)} on two`;
  console.log(`  Against SPIN: ${speeds}, in ${times(two.megabytes / rival.megabytes)} the memory\n`);
  return two;
}

function showGrowth(small: Measure, large: Measure): void {
  const growth = (figure: keyof Measure): string => times(large[figure] / small[figure]);
  console.log(
    `  ${growth('states')} the states take ${growth('seconds')} the time and ${growth('megabytes')} the memory\n`,
  );
}

const { values } = parseArgs({ options: { largest: { type: 'boolean' } } });
console.log(
  `${cpus().length} x ${cpus()[0].model}, Node ${process.version}. Mirror race by dungeon-size,book-limit,monsters.\n`,
);

const [main, , aTenthOfLargest] = AGAINST_SPIN.map(raceSpin);

showGrowth(onTwo(A_TENTH_OF_MAIN), main);

const small = onTwo(AGAINST_GRAPH);
const graph = show('@xstate/graph', AGAINST_GRAPH, xstateGraph(AGAINST_GRAPH));
expectSameWork(small, graph);
console.log(`  Against @xstate/graph: ${times(graph.seconds / small.seconds)} as fast\n`);

for (const game of config.games) {
  const { simulate, actor, ratio } = simulateSpeed(game.id);
  const rate = (moves: number): string => Math.round(moves).toLocaleString('en');
  console.log(
    `simulate ${game.id}: ${rate(simulate)} moves a second, and an XState actor ${rate(actor)}: ${times(ratio)}`,
  );
}

if (values.largest) showGrowth(aTenthOfLargest, onTwo(LARGEST));
