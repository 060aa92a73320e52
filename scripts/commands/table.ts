import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { InputError } from '../../engine/spec/errors.ts';
import { findGame, loadGames } from '../cli/config.ts';
import { addFlags, type Flags, wholeNumberFrom } from '../cli/flags.ts';
import { print } from '../cli/terminal.ts';

const DEFAULT_PORT = 7052;
const MAX_PORT = 65_535;

export function addCommand(program: Command): void {
  const command = program
    .command('table')
    .description('Play any game under any rulings, in a browser.')
    .argument('[game-or-file]', 'a game, a saved game or a position to open')
    .option('--port <n>', 'the port to serve on, or 0 for any free one', wholeNumberFrom(0), DEFAULT_PORT)
    .action(serve);
  addFlags(command, ['config']);
}

async function serve(opening: string | undefined, { config, port }: Flags & { port: number }): Promise<void> {
  if (port > MAX_PORT) throw new InputError(`A port can be at most ${MAX_PORT}.`);
  const [{ bundleTable }, { LOOPBACK, serveTable }] = await Promise.all([
    import('../table/build.ts'),
    import('../table/serve.ts'),
  ]);
  const link = opening === undefined ? undefined : await linkFor(opening, config);
  const server = await serveTable(await bundleTable(config), port, link);
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${link ? 'open' : ''}`;
  print([`The Table is at ${address}`, 'Press Ctrl-C to stop.']);
}

async function linkFor(opening: string, config: string | undefined): Promise<string> {
  const [games, { openFile }, { linkTo }, { readText }] = await Promise.all([
    loadGames(config),
    import('../../engine/play/open.ts'),
    import('../../engine/play/sitting.ts'),
    import('../cli/disk.ts'),
  ]);
  if (!/[./\\]/.test(opening)) return `#game=${encodeURIComponent(findGame(games, opening).id)}`;
  const opened = openFile(games, games[0], readText(opening), opening);
  if ('house' in opened) throw new InputError(`${opening} holds house rules. Open it in the Table's Files panel.`);
  for (const note of opened.notes) console.error(`${opening}: ${note}`);
  return linkTo(opened.sitting);
}
