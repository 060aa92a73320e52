import { type Command, InvalidArgumentError, Option } from 'commander';
import type { SettingsRequest } from '../../engine/model/settings.ts';
import type { Game } from '../../engine/spec/game.ts';
import { readCards, readHouse, startingFrom } from './request-files.ts';

const MAX_WORKERS = 256;

type Pairs = Record<string, string>;

/** One of several shares of a command's jobs, numbered from 1. */
export interface Shard {
  readonly number: number;
  readonly of: number;
}

/** The flags that mean the same in every command that takes them. */
export interface Flags {
  readonly scope?: string;
  readonly ruling?: Pairs;
  readonly dial?: Pairs;
  readonly claim?: string[];
  readonly house?: string;
  readonly cards?: string;
  readonly from?: string;
  readonly move?: string;
  readonly depth?: number;
  readonly save?: string;
  readonly seed?: number;
  readonly games?: number;
  readonly maxStates?: number;
  readonly workers?: number;
  readonly shard?: Shard;
  readonly queue?: string;
  readonly symmetry?: boolean;
  readonly checkpoint?: string;
  readonly checkpointEvery?: number;
  readonly config?: string;
  readonly json?: boolean;
}

function addPair(text: string, pairs: Pairs = {}): Pairs {
  const [, id, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (id === undefined) throw new InvalidArgumentError('Write it as id=value.');
  if (Object.hasOwn(pairs, id) && pairs[id] !== value)
    throw new InvalidArgumentError(`${id} is already set to ${pairs[id]}.`);
  return { ...pairs, [id]: value };
}

export function wholeNumberFrom(min: number, max: number = Number.POSITIVE_INFINITY): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text.replace(/[,_](?=\d{3})/g, ''));
    if (!Number.isSafeInteger(value) || value < min)
      throw new InvalidArgumentError(`It must be a whole number, ${min} or more.`);
    if (value > max) throw new InvalidArgumentError(`It must be at most ${max}.`);
    return value;
  };
}

function parseShard(text: string): Shard {
  const [, number, of] = /^\s*(\d{1,6})\s*\/\s*(\d{1,6})\s*$/.exec(text)?.map(Number) ?? [];
  if (!(number >= 1 && number <= of)) throw new InvalidArgumentError('Write it as i/n, with i from 1 to n, as in 2/4.');
  return { number, of };
}

const OPTIONS: { [Name in keyof Flags]-?: () => Option } = {
  scope: () => new Option('--scope <name>', 'the only scope to run, such as tiny, small or printed'),
  ruling: () => new Option('--ruling <id=reading>', 'put a reading in force (repeats)').argParser(addPair),
  dial: () => new Option('--dial <id=value>', 'turn a dial, on top of the scope (repeats)').argParser(addPair),
  claim: () =>
    new Option('--claim <id>', 'only this claim (repeats)').argParser((id: string, ids: string[] = []) => [...ids, id]),
  house: () => new Option('--house <name-or-file>', 'house rules: a name such as as-written, or a YAML or JSON file'),
  cards: () => new Option('--cards <file>', "a CSV card sheet to use in place of the game's own"),
  from: () => new Option('--from <position-file>', 'start from a position; the scope is then printed unless named'),
  move: () => new Option('--move <move>', 'only ask whether this move is legal in the position, and why'),
  depth: () => new Option('--depth <n>', 'search only games of up to n moves').argParser(wholeNumberFrom(0)),
  save: () => new Option('--save <file>', 'save the game that is shown, for replay'),
  seed: () => new Option('--seed <n>', 'the seed of random games').argParser(wholeNumberFrom(0)),
  games: () => new Option('--games <n>', 'how many random games to play').argParser(wholeNumberFrom(1)),
  maxStates: () => new Option('--max-states <n>', 'stop a search at n states').argParser(wholeNumberFrom(1)),
  workers: () =>
    new Option('--workers <n>', 'how many threads work (default: one a core, up to 8)').argParser(
      wholeNumberFrom(1, MAX_WORKERS),
    ),
  shard: () =>
    new Option('--shard <i/n>', 'run one share of the jobs, and print it or --save it for merge')
      .argParser(parseShard)
      .conflicts('queue'),
  queue: () => new Option('--queue <url>', 'the Redis server that holds the jobs, such as redis://localhost:6379'),
  symmetry: () => new Option('--no-symmetry', 'keep mirror images apart, even in a symmetric scope'),
  checkpoint: () => new Option('--checkpoint <folder>', 'save searches there as they go, and resume any that it holds'),
  checkpointEvery: () =>
    new Option('--checkpoint-every <seconds>', 'the time between checkpoints (default: 10)').argParser(
      wholeNumberFrom(0),
    ),
  config: () => new Option('--config <file>', 'the config that lists the games'),
  json: () => new Option('--json', 'print one JSON document'),
};

/** The flags that choose the rules of play. */
export const SETTINGS_FLAGS: readonly (keyof Flags)[] = ['scope', 'ruling', 'dial', 'house', 'cards', 'from'];

/** The flags that say where a command's jobs are run. */
export const JOB_FLAGS: readonly (keyof Flags)[] = ['workers', 'shard', 'queue'];

export function addFlags(command: Command, names: readonly (keyof Flags)[]): Command {
  for (const name of names) command.addOption(OPTIONS[name]());
  return command;
}

/** What the flags ask of one game, with any files that they name read and checked. */
export async function requestOf(
  game: Game,
  { scope, ruling, dial, house, cards, from }: Flags,
): Promise<SettingsRequest> {
  const saved = house === undefined ? {} : await readHouse(game, house);
  const request = {
    scope,
    house: saved.house,
    rulings: { ...saved.rulings, ...ruling },
    dials: { ...saved.dials, ...dial },
    sheet: cards === undefined ? undefined : await readCards(game, cards),
  };
  return from === undefined ? request : startingFrom(game, from, request);
}

/** The flags, other than the scope, that ask for the same rules of play again. */
export function settingsWords({ ruling = {}, dial = {}, house, cards, from, config }: Flags): string[] {
  const pairs = (flag: string, values: Pairs): string[] =>
    Object.entries(values).flatMap((pair) => [flag, pair.join('=')]);
  return [
    ...(config ? ['--config', config] : []),
    ...(house ? ['--house', house] : []),
    ...(cards ? ['--cards', cards] : []),
    ...(from ? ['--from', from] : []),
    ...pairs('--ruling', ruling),
    ...pairs('--dial', dial),
  ];
}
