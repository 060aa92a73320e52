import type { Stage } from '../chart/decision-tree.ts';
import type { Phase } from '../chart/phases.ts';
import type { Playhouse } from '../model/playhouse.ts';
import { type CurrentMove, SeatScene, scenesOf, type Viewpoint } from '../model/scenes.ts';
import type { Game } from '../spec/game.ts';
import type { Zone } from '../spec/zones.ts';
import { type Layout, layOut, type Setup } from '../table/layout.ts';
import type { Cases } from './cases.ts';
import { Diary } from './diary.ts';
import { Facts, type Variable } from './facts.ts';
import { Happening, type Side } from './variables.ts';
import { OpenBag } from './zones/bag.ts';
import { OpenCounter } from './zones/counter.ts';
import { OpenMarker } from './zones/marker.ts';
import { OpenPile } from './zones/pile.ts';
import type { Backing, OpenZone } from './zones/zone.ts';

/** Stands for a part of the move that a proof no longer keeps, so that the cases of different moves can merge. */
export const DROPPED = Symbol('dropped');

export interface Move {
  readonly type: string;
  readonly seat: number | undefined;
  readonly choice?: unknown;
  readonly outcome?: unknown;
}

/** What a state claim or an `always` guard sees of one side: the table and its phase, with no move. */
export interface Still extends Stage {
  readonly scenes: readonly SeatScene[];
  readonly overview: SeatScene;
}

/** A game's table with nothing known of it, before and during one move. It stands for every table at once. */
export class OpenTable implements Stage {
  readonly game: Game;
  readonly facts = new Facts();
  readonly cases: Cases = this.facts.cases;
  readonly lock = { writable: false, isListing: false };
  readonly guarded = new Set<Variable>();
  readonly diary: Diary;
  readonly layouts: Readonly<Record<Side, Layout>>;
  readonly scenes: readonly SeatScene[];
  readonly stills: Readonly<Record<Side, Still>>;
  /** By name, whether an action has run. */
  readonly did: ReadonlyMap<string, Happening>;
  readonly phases: Record<Side, Phase>;
  move: Move = { type: '', seat: undefined };
  /** Set whenever a rule reads any part of the move. */
  hasReadMove = false;
  hasReadFirstPhase = false;
  readonly readByClaim = new Set<Variable>();
  private guardsCounters = false;
  private readonly counters: readonly OpenCounter[];
  private readonly steps: readonly SeatScene[];

  /** The house lends its cards, dials and readings. */
  constructor(house: Playhouse) {
    const { game, readings, overview, phase } = house;
    const { facts, lock, guarded } = this;
    const { cards, dials, seats } = overview;
    const setup: Setup = { dials, cards, ruled: <Answer>(ruling: string) => this.scenes[0].rules[ruling]() as Answer };
    const diary = new Diary(facts, cards);
    const backing = { facts, diary, cards, seatCount: seats.length, room: house.table.pack.room, lock, guarded };
    this.game = game;
    this.diary = diary;
    this.layouts = layOutTwice(game, setup, backing);
    this.counters = this.layouts.now.zones.filter((zone) => zone instanceof OpenCounter);
    this.phases = { before: phase, now: phase };
    this.did = new Map(Object.keys(game.machine.actions).map((name) => [name, new Happening(facts)]));

    const viewOf = (side: Side): Viewpoint => ({
      game,
      layout: this.layouts[side],
      setup,
      readings,
      isPlay: false,
      move: this.unseen('the move'),
      journal: this.unseen('the transfers'),
      phase: () => this.phaseOn(side),
    });
    const stillOf = (side: Side): Still => ({
      scenes: scenesOf(viewOf(side)),
      overview: new SeatScene(viewOf(side), undefined),
      lock,
      // With no turns it is the last mover, who may have been anyone.
      inTurn: () => this.turnOn(side) ?? this.cases.split(0, seats.length - 1),
    });
    const move = this.watchedMove({ has: (name) => this.did.get(name)?.hasHappened() ?? false });
    const before = scenesOf({ ...viewOf('before'), move });
    const changeIn = (zone: Zone): number => (zone as OpenCounter).change;
    this.stills = { before: stillOf('before'), now: stillOf('now') };
    this.steps = scenesOf({ ...viewOf('now'), move, journal: diary, before, changeIn });
    this.scenes = scenesOf({
      ...viewOf('now'),
      move: this.watchedMove(this.unseen('which actions have run')),
      phase: () => this.unseen('the phase'),
    });
  }

  /** As in `Playhouse`. */
  get step(): SeatScene {
    return this.steps[this.read('seat') ?? this.turnOn('before') ?? 0];
  }

  inTurn(): number {
    return this.turnOn('now') ?? this.read('seat') ?? 0;
  }

  /** How many counters are guarded and labels followed. A proof begins again whenever this grows. */
  get watched(): number {
    return this.guarded.size + this.diary.travellers.size;
  }

  /** What the claim reads, less the counters of a step claim, which often needs only that they are unaltered. */
  get likelyNeeded(): Variable[] {
    const isCostly = (variable: Variable): boolean =>
      !this.guardsCounters && this.counters.some(({ amount }) => amount === variable);
    return [...this.readByClaim].filter((variable) => !isCostly(variable));
  }

  /** Turns to a new claim. */
  watch(guardsCounters: boolean): void {
    this.guardsCounters = guardsCounters;
    this.readByClaim.clear();
    this.guarded.clear();
    this.diary.travellers.clear();
  }

  /** Runs the claim, and notes what it reads. */
  watchingClaim(goal: () => unknown): unknown {
    this.facts.reads = this.readByClaim;
    try {
      return goal();
    } finally {
      this.facts.reads = undefined;
      if (this.guardsCounters)
        for (const { amount } of this.counters) if (this.readByClaim.has(amount)) this.guarded.add(amount);
    }
  }

  /** The variables that play the same part in other seats' zones, or in zones that differ by a number. */
  kinOf(variable: Variable): Variable[] {
    const { zones, seats } = this.layouts.now;
    const familyOf = ({ name, owner }: Zone): string =>
      name.slice(owner === undefined ? 0 : seats[owner].name.length).replace(/\d+/g, '');
    const home = zones.find((zone) => Object.values(zone).includes(variable));
    if (!home) return [];
    const part = Object.values(home).indexOf(variable);
    return zones
      .filter((zone) => zone.constructor === home.constructor && familyOf(zone) === familyOf(home))
      .map((zone) => Object.values(zone)[part]);
  }

  /** What the current case knows of the table that the move began on. */
  describe(): { table: string[]; about: string[] } {
    const zones = (this.layouts.before.zones as OpenZone[]).filter((zone) => zone.describe().length > 0);
    return { table: zones.flatMap((zone) => zone.describe()), about: zones.map(({ name }) => name) };
  }

  phaseOn(side: Side): Phase {
    if (side === 'before') this.hasReadFirstPhase = true;
    return this.phases[side];
  }

  private turnOn(side: Side): number | undefined {
    return this.game.machine.table.turn?.(this.layouts[side].shared).index;
  }

  private read<Part extends keyof Move>(part: Part): Move[Part] {
    this.hasReadMove = true;
    if (this.move[part] === DROPPED) this.cases.doubt(`the ${part} was not kept`);
    return this.move[part];
  }

  private watchedMove(actions: Pick<ReadonlySet<string>, 'has'>): CurrentMove {
    return Object.defineProperties({ actions } as CurrentMove, {
      type: { get: () => this.read('type') },
      seat: { get: () => this.read('seat') },
      choice: { get: () => this.read('choice') },
      outcome: { get: () => this.read('outcome') },
    });
  }

  /** Something that the types give this kind of rule no way to read. */
  private unseen<Thing extends object>(what: string): Thing {
    return new Proxy({} as Thing, { get: () => this.cases.doubt(`a rule reads ${what} where it has no meaning`) });
  }
}

/** Each zone of the second layout shares the variables of its twin in the first. */
function layOutTwice(game: Game, setup: Setup, backing: Backing): Record<Side, Layout> {
  const made: Zone[] = [];
  const layOutSide = (side: Side, twins: Zone[]): Layout => {
    const keep = <Made extends Zone>(make: (twin: Made | undefined) => Made): Made => {
      const zone = make(twins.shift() as Made | undefined);
      made.push(zone);
      return zone;
    };
    return layOut(game.machine.table, setup, {
      bag: (options = {}) => keep<OpenBag>((twin) => new OpenBag(backing, side, options, twin)),
      pile: (options = {}) => keep<OpenPile>((twin) => new OpenPile(backing, side, options, twin)),
      counter: (options) => keep<OpenCounter>((twin) => new OpenCounter(backing, side, options, twin)),
      marker: <Value>(values: readonly Value[], options = {}) =>
        keep<OpenMarker<Value>>((twin) => new OpenMarker(backing, side, values, options, twin)),
    });
  };
  return { now: layOutSide('now', []), before: layOutSide('before', [...made]) };
}
