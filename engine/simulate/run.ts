import { Model } from '../model/model.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import { byId } from '../model/settings.ts';
import { withModel } from '../model/spare-model.ts';
import { type Trace, traceOf } from '../replay/trace.ts';
import { breathe, type Control } from '../search/control.ts';
import { withoutRandomness } from '../search/repeatable.ts';
import type { Game } from '../spec/game.ts';
import { faultOf } from '../table/faults.ts';
import type { Job } from './job.ts';
import { isOfMoves, isWhatIf, Meter, type MoveMeter, type WhatIfMeter } from './meter.ts';
import { Players } from './players.ts';
import { type Policy, policyNamed } from './policies.ts';
import { dieFor } from './seeds.ts';
import { addMishaps, bump, emptyTally, keyOf, type Mishap, type Tally } from './tally.ts';
import { tryWhatIf } from './what-if.ts';

/** Plays the games of a job, and keeps their tally. */
class Simulator {
  private readonly counted = emptyTally();
  private readonly players: Players;
  /** The policy of each seat, for each shift of a rotation. */
  private readonly seatings: readonly Policy[][];
  private readonly meters: readonly Meter[];
  private readonly whatIfs: readonly WhatIfMeter[];
  /** By type of move, the meters that sample it once it is made. */
  private readonly watchers: ReadonlyMap<string, readonly MoveMeter[]>;
  private length = 0;
  private opening: Int32Array | undefined = undefined;

  constructor(
    private readonly model: Model,
    private readonly job: Job,
    private readonly moves?: MoveEvent[],
  ) {
    const { game } = model;
    const policies = job.play.map((name) => policyNamed(game, name));
    const measures = byId(game.study?.measures ?? {});
    this.players = new Players(this.model, job.speeds);
    this.seatings = (job.rotate ? [...policies.keys()] : [0]).map((shift) =>
      policies.map((_, seat) => policies.at(seat - shift) as Policy),
    );
    this.meters = job.measures.map((id) => new Meter(id, measures[id]));
    this.whatIfs = this.meters.filter(isWhatIf);
    const ofMoves = this.meters.filter(isOfMoves);
    this.watchers = new Map(
      Object.keys(game.machine.moves).map((type) => [
        type,
        ofMoves.filter(({ measure }) => (measure.move ?? type) === type),
      ]),
    );
    if (this.meters.length > 0) this.model.keepJournal();
  }

  get tally(): Tally {
    const measures = Object.fromEntries(this.meters.map(({ id, tally }) => [id, tally]));
    return { ...this.counted, measures, blindChoices: this.players.chooser.blindChoices };
  }

  play(number: number): void {
    const { model, counted } = this;
    const shift = number % this.seatings.length;
    let mishap: Mishap | undefined = 'broken';
    this.length = 0;
    const fault = faultOf(() => {
      mishap = this.playOut(number, this.seatings[shift]);
    });
    if (mishap)
      addMishaps(counted.mishaps, { [mishap]: { games: 1, first: number, ...(fault && { detail: fault.message }) } });
    else if (model.result) bump(counted.results, keyOf(model.result, shift));
    bump(counted.lengths, this.length);
    for (const meter of this.meters) {
      if (!mishap && meter.measure.kind === 'at-end') meter.add(meter.measure.sample(model.overview));
      meter.endGame();
    }
  }

  /** Shuffles are lazy, so every game starts from the same table. */
  private setUp(): void {
    const { model } = this;
    if (!this.opening) {
      model.start();
      this.opening = new Int32Array(model.codec.width);
      model.pack(this.opening, 0);
    }
    model.load(this.opening, 0);
  }

  private playOut(number: number, policies: readonly Policy[]): Mishap | undefined {
    const { model, job, whatIfs, watchers, players } = this;
    const die = dieFor(job.seed, number);
    for (this.setUp(); model.phase.ending === undefined; model.commit()) {
      const choice = players.next(policies, die);
      if (!choice) return 'stuck';
      if (this.length === job.maxMoves) return 'cut-off';
      for (const meter of whatIfs) {
        // With a die of its own, so that the game is the same whatever is measured.
        meter.add(tryWhatIf(model, meter.measure, choice, players, policies, dieFor(job.seed, number, this.length)));
      }
      this.length++;
      try {
        players.play(choice, die);
      } finally {
        this.moves?.push(model.event);
      }
      const { step } = model;
      for (const meter of watchers.get(choice.offer.type) ?? []) meter.add(meter.measure.sample(step));
    }
    return undefined;
  }
}

/** How long games are played before a signal may come in. */
const SLICE_MILLISECONDS = 20;

/** Plays a job's games in order. If it is interrupted, the tally holds those that were played. */
export function runJob(game: Game, job: Job, control: Control = {}): Promise<Tally> {
  return withModel(game, job.settings, (model) => playGames(new Simulator(model, job), job, control));
}

async function playGames(simulator: Simulator, job: Job, control: Control): Promise<Tally> {
  let played = 0;
  while (played < job.games && !control.signal?.aborted) {
    const pause = performance.now() + SLICE_MILLISECONDS;
    withoutRandomness(() => {
      do simulator.play(job.first + played++);
      while (played < job.games && performance.now() < pause);
    });
    await breathe(control, () => `${played.toLocaleString('en')} of ${job.games.toLocaleString('en')} games`);
  }
  return simulator.tally;
}

/** One of a job's games, played again and written down. */
export function traceOfGame(game: Game, job: Job, number: number): Trace {
  const moves: MoveEvent[] = [];
  new Simulator(new Model(game, job.settings), { ...job, measures: [] }, moves).play(number);
  return traceOf(game, job.settings, moves);
}
