import type { Command } from 'commander';
import type { Dispute, Judgement } from '../../engine/compare/dispute.ts';
import { byId, lookUp } from '../../engine/model/settings.ts';
import { formatCardsNote } from '../../engine/report/sheet.ts';
import { InputError } from '../../engine/spec/errors.ts';
import type { Game } from '../../engine/spec/game.ts';
import { findGame, loadGames } from '../cli/config.ts';
import { addFlags, type Flags, requestOf, SETTINGS_FLAGS } from '../cli/flags.ts';
import { saveTrace } from '../cli/save.ts';
import { UNFINISHED } from '../cli/status.ts';
import { print, printJson, terminalControl } from '../cli/terminal.ts';
import { showPosition } from './position.ts';

type CompareFlags = Omit<Flags, 'house' | 'cards'> & { house?: string[]; cards?: string[]; saveUpset?: string };

const collect = (value: string, values: string[] = []): string[] => [...values, value];

export function addCommand(program: Command): void {
  const command = program
    .command('compare')
    .description('What is the shortest game in which two readings, houses or card sheets differ?')
    .argument('<game>', 'the game')
    .argument('[ruling]', 'the ruling in dispute')
    .argument('[reading...]', 'two of its readings (default: the one in force, against each other one)')
    .option('--house <name-or-file>', 'house rules; give two to compare them', collect)
    .option('--cards <file>', 'a CSV card sheet; give two to compare them', collect)
    .option('--save-upset <file>', 'save the game whose winner changes, under the second rules')
    .action(compare);
  const shared = SETTINGS_FLAGS.filter((name) => name !== 'house' && name !== 'cards');
  addFlags(command, [...shared, 'move', 'depth', 'maxStates', 'games', 'seed', 'save', 'config', 'json']);
}

async function compare(
  name: string,
  ruling: string | undefined,
  readings: string[],
  given: CompareFlags,
): Promise<void> {
  const [{ disputesOver, judgeDispute, planDispute }, { formatJudgement }] = await Promise.all([
    import('../../engine/compare/dispute.ts'),
    import('../../engine/report/dispute.ts'),
  ]);
  const { house = [], cards = [] } = given;
  const flags: Flags = { ...given, house: house[0], cards: cards[0] };
  if (flags.move !== undefined && (readings.length > 0 || Math.max(house.length, cards.length) > 1))
    throw new InputError('--move sets every reading side by side, so give no readings, and one house and card sheet.');
  if (flags.move !== undefined) return showPosition(name, flags, ruling);
  const game = findGame(await loadGames(flags.config), name);
  if (Math.max(readings.length, house.length, cards.length) > 2)
    throw new InputError('Compare at most two readings, houses or card sheets at a time.');
  if (ruling !== undefined && Math.max(house.length, cards.length) > 1)
    throw new InputError('Compare the readings of a ruling, or two houses or card sheets, but not both at once.');
  const disputes =
    ruling === undefined
      ? [await disputeOverFiles(game, given)]
      : disputesOver(game, await requestOf(game, flags), ruling, readings);
  // All input is checked before any long work begins.
  const [{ scopes }] = disputes.map((dispute) => planDispute(game, dispute));
  const notes = new Set(scopes.flat().flatMap(({ settings }) => formatCardsNote(game, settings)));
  if (!flags.json) print([...headingOf(game, ruling, disputes), ...notes]);

  const pairs: Judgement[] = [];
  for (const dispute of disputes) {
    const judgement = await judgeDispute(game, dispute, {
      ...flags,
      ...terminalControl(dispute.names.join(' against ')),
    });
    pairs.push(judgement);
    if (!flags.json) print(['', ...formatJudgement(game, judgement)]);
  }
  const deciding = pairs.find(({ differs }) => differs) ?? pairs.find(({ complete }) => !complete) ?? pairs[0];
  if (flags.json) printJson({ ...deciding, ...(pairs.length > 1 && { pairs }) });
  await saveTrace(deciding.trace, flags);
  const upset = pairs.flatMap(({ winner }) => winner).find(({ upset }) => upset)?.upset;
  await saveTrace(upset?.traces[1], { ...flags, save: given.saveUpset });
  if (pairs.some(({ complete }) => !complete)) process.exitCode = UNFINISHED;
}

/** What is given twice is compared. If nothing is, the one house or sheet is compared with the game's own rules. */
async function disputeOverFiles(game: Game, flags: CompareFlags): Promise<Dispute> {
  const { house = [], cards = [] } = flags;
  const most = Math.max(house.length, cards.length);
  if (most === 0) {
    const rulings = Object.keys(byId(game.rulings)).join(', ');
    throw new InputError(`Name a ruling, or give --house or --cards. The rulings of ${game.id} are: ${rulings}.`);
  }
  const first = most === 2 ? { house: house.at(0), cards: cards.at(0) } : { house: undefined, cards: undefined };
  const second = { house: house.at(-1), cards: cards.at(-1) };
  const nameOf = (at: number): string =>
    [house, cards].flatMap((values) => (values.length === most ? values.at(at) : [])).join(' with ');
  return {
    names: [most === 2 ? nameOf(0) : 'the defaults', nameOf(-1)],
    requests: [await requestOf(game, { ...flags, ...first }), await requestOf(game, { ...flags, ...second })],
  };
}

function headingOf(game: Game, ruling: string | undefined, disputes: readonly Dispute[]): string[] {
  if (ruling === undefined) return [game.title];
  const [id, { question, meanings }] = lookUp('ruling', byId(game.rulings), ruling);
  const readings = new Set(disputes.flatMap(({ names }) => names));
  return [`${game.title}, ${id}: ${question}`, ...[...readings].map((reading) => `  ${reading}: ${meanings[reading]}`)];
}
