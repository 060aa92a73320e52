/** `npm run bench:commands`: the seconds and peak memory of each command on each game, as a Markdown table. */
import { fileURLToPath } from 'node:url';
import { idOf } from '../../engine/spec/ids.ts';
import config from '../../rules-lawyer.config.ts';
import { timed } from './measure.ts';

const BIN = fileURLToPath(new URL('../rules-lawyer.js', import.meta.url));
/** `RULING` stands for a game's first ruling. */
const COMMANDS = [
  'check --scope tiny',
  'check',
  'check --scope large',
  'prove',
  'rulings',
  'compare RULING',
  'find over --scope tiny',
  'odds --play random',
  'odds --scope small --play random',
  'simulate',
  'simulate --games 100 --play greedy',
  'matrix',
  'matrix --all',
  'docs --check',
];

const row = (cells: readonly string[]): void => console.log(`| ${cells.join(' | ')} |`);

row(['Command', ...config.games.map(({ title }) => title)]);
row(['---', ...config.games.map(() => '---')]);
for (const command of COMMANDS) {
  const cells = config.games.map(({ id, rulings }) => {
    const [name, ...words] = command.replace('RULING', idOf(Object.keys(rulings)[0])).split(' ');
    const { seconds, megabytes } = timed([process.execPath, BIN, name, id, ...words]);
    return `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
  });
  row([`\`${command}\``, ...cells]);
}
