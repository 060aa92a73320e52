import { Model } from '../model/model.ts';
import { byId, lookUp, type Settings } from '../model/settings.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { policyNamed } from './policies.ts';

const DEFAULT_GAMES = 1000;
const DEFAULT_SEED = 1;
const DEFAULT_MAX_MOVES = 20_000;

/** A run of numbered games, as plain data. Each game depends only on its number and on the other fields. */
export interface Job {
  readonly game: string;
  readonly settings: Settings;
  /** A policy for each seat. */
  readonly play: readonly string[];
  /** Moves the policies one seat on with each game. */
  readonly rotate: boolean;
  /** By seat, how likely it is to move first where several can. */
  readonly speeds?: readonly number[];
  /** The ids of the measures to take. */
  readonly measures: readonly string[];
  readonly maxMoves: number;
  readonly seed: number;
  /** The number of its first game, from 0. */
  readonly first: number;
  readonly games: number;
}

/** What a user asks for. One policy serves for every seat, and the last of a short list for the seats left. */
export type JobRequest = Partial<Omit<Job, 'game' | 'settings' | 'first'>>;

/** Checks a request and fills in its defaults. */
export function jobOf(game: Game, settings: Settings, request: JobRequest = {}): Job {
  const seats = new Model(game, settings).table.layout.seats.map(({ name }) => name);
  const { play = ['random'], speeds } = request;
  const given = `The seats are ${seats.join(', ')}, but there are`;
  if (play.length > seats.length) throw new InputError(`${given} ${play.length} policies.`);
  if (speeds && speeds.length !== seats.length) throw new InputError(`${given} speeds for ${speeds.length}.`);
  const measures = byId(game.study?.measures ?? {});
  const quick = Object.keys(measures).filter((id) => measures[id].kind !== 'what-if');
  return {
    game: game.id,
    settings,
    play: seats.map((_, seat) => policyNamed(game, play[Math.min(seat, play.length - 1)]).name),
    rotate: request.rotate ?? false,
    ...(speeds && { speeds }),
    measures: [...new Set(request.measures?.map((id) => lookUp(`measure of ${game.id}`, measures, id)[0]) ?? quick)],
    maxMoves: request.maxMoves ?? DEFAULT_MAX_MOVES,
    seed: request.seed ?? DEFAULT_SEED,
    first: 0,
    games: request.games ?? DEFAULT_GAMES,
  };
}
