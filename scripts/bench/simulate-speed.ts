/** Prints the `SimulateSpeed` of the named game. Each game has a process of its own, as it does under `simulate`. */
import { createActor } from 'xstate';
import { findGame } from '../../engine/model/find-game.ts';
import { Referee } from '../../engine/model/referee.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { type Job, jobOf } from '../../engine/simulate/job.ts';
import { runJob, traceOfGame } from '../../engine/simulate/run.ts';
import { summarise } from '../../engine/simulate/summary.ts';
import type { Game } from '../../engine/spec/game.ts';
import config from '../../rules-lawyer.config.ts';

/** Moves a second of CPU time, in random games at the printed size. */
export interface SimulateSpeed {
  readonly simulate: number;
  readonly actor: number;
  readonly ratio: number;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Calls a round of work, which gives its moves, for the time to warm up, and then for as long again. */
async function rateOf(seconds: number, round: (number: number) => Promise<number> | number): Promise<number> {
  let rounds = 0;
  let rate = 0;
  for (const length of [seconds, seconds]) {
    const start = cpuSeconds();
    let moves = 0;
    while (cpuSeconds() - start < length) moves += await round(rounds++);
    rate = moves / (cpuSeconds() - start);
  }
  return rate;
}

/** The actor is sent games that were recorded beforehand, so it is spared listing the legal moves and choosing. */
function actorRate(game: Game, job: Job, seconds: number): Promise<number> {
  const { machine } = new Referee(game, job.settings);
  const games = Array.from({ length: 20 }, (_, number) => traceOfGame(game, job, number).moves);
  return rateOf(seconds, (number) => {
    const moves = games[number % games.length];
    const actor = createActor(machine).start();
    for (const move of moves) actor.send(move);
    if (actor.getSnapshot().status !== 'done') throw new Error(`The actor did not finish a game of ${game.id}.`);
    return moves.length;
  });
}

/** Times `simulate`, with the game's measures as a user gets them, and a plain XState actor. */
async function measureSimulateSpeed(game: Game, seconds = 4): Promise<SimulateSpeed> {
  const job = jobOf(game, resolveSettings(game));
  const simulate = await rateOf(seconds, async (seed) => {
    // One job, as long as the time allows.
    const signal = AbortSignal.timeout(seconds * 1000);
    const endless = { ...job, seed, games: Number.MAX_SAFE_INTEGER };
    return summarise(game, endless, await runJob(game, endless, { signal })).moves;
  });
  const actor = await actorRate(game, job, seconds);
  return { simulate, actor, ratio: simulate / actor };
}

console.log(JSON.stringify(await measureSimulateSpeed(findGame(config.games, process.argv[2]))));
