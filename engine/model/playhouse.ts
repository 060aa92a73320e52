import { Chart } from '../chart/chart.ts';
import type { Stage } from '../chart/decision-tree.ts';
import type { Phase } from '../chart/phases.ts';
import type { AnyTypes, Game } from '../spec/game.ts';
import { type Codec, compileCodec } from '../table/codec.ts';
import { Journal } from '../table/journal.ts';
import { type Label, labelOf } from '../table/labels.ts';
import type { Setup } from '../table/layout.ts';
import type { Memory } from '../table/memory.ts';
import { numberCards, type Shuffle } from '../table/pack.ts';
import { PackedTable } from '../table/packed-table.ts';
import type { Listing, Offer } from './offers.ts';
import { Readings } from './readings.ts';
import { CurrentMove, SeatScene, scenesOf, type Viewpoint } from './scenes.ts';
import { dialsOf, type Position, type Settings } from './settings.ts';

/** One XState event. `seat` counts from 0, and is absent when chance alone moves. */
export type MoveEvent = {
  readonly type: string;
  readonly seat?: number;
  readonly choice?: Label;
  readonly outcome?: Label;
};

/** How a game has ended. */
export interface Result {
  readonly ending: string;
  readonly winners: readonly number[];
}

/** A game laid out under some settings: the table, its state before the current move, and scenes of both. */
export class Playhouse implements Stage {
  readonly chart: Chart;
  readonly readings: Readings;
  readonly table: PackedTable;
  /** The table as it was before the current move. */
  readonly origin: PackedTable;
  /** Makes another, empty table of the same layout. */
  readonly spareTable: () => PackedTable;
  readonly codec: Codec;
  readonly lock: Memory;
  readonly journal = new Journal();
  readonly move = new CurrentMove();
  /** What guards and actions see, by seat. */
  readonly scenes: readonly SeatScene[];
  /** What claims and narration see, by seat. */
  readonly onlookers: readonly SeatScene[];
  readonly overview: SeatScene;
  private readonly turnOf: AnyTypes['table']['turn'];

  constructor(
    readonly game: Game,
    readonly settings: Settings,
    /** Deals first, with this real shuffle, in place of lazy pools. */
    shuffle?: Shuffle,
  ) {
    const spec = game.machine.table;
    const dials = dialsOf(game, settings);
    const setup: Setup = {
      dials,
      cards: numberCards(spec.cards(dials, settings.cards ?? [])),
      ruled: <Answer>(ruling: string) => this.scenes[0].rules[ruling]() as Answer,
    };
    this.chart = Chart.of(game);
    this.readings = new Readings(game, settings.rulings);
    this.table = new PackedTable(spec, setup, this.chart.phases.count, shuffle);
    this.spareTable = () => new PackedTable(spec, setup, this.chart.phases.count);
    this.origin = this.spareTable();
    this.codec = compileCodec(this.table, this.origin);
    this.lock = this.table.memory;
    this.turnOf = spec.turn;
    const { readings, move, journal } = this;
    const viewOf = (table: PackedTable, isPlay: boolean, before?: SeatScene[]): Viewpoint => {
      const phase = (): Phase => this.chart.phases.get(table.phase.head);
      return { game, layout: table.layout, setup, readings, move, isPlay, journal, before, phase };
    };
    this.scenes = scenesOf(viewOf(this.table, true));
    this.onlookers = scenesOf(viewOf(this.table, false, scenesOf(viewOf(this.origin, false))));
    this.overview = new SeatScene(viewOf(this.table, false), undefined);
  }

  get phase(): Phase {
    return this.chart.phases.get(this.table.phase.head);
  }

  get result(): Result | undefined {
    const { ending } = this.phase;
    if (ending === undefined) return undefined;
    return { ending, winners: this.table.layout.seats.filter(({ wins }) => wins.value).map(({ index }) => index) };
  }

  get position(): Position {
    return { state: this.phase.value, table: this.table.read() };
  }

  /** The current move, as XState takes it and files hold it. */
  get event(): MoveEvent {
    const { type, seat, choice, outcome } = this.move;
    return {
      type,
      ...(seat !== undefined && { seat }),
      ...(choice !== undefined && { choice: labelOf(choice) }),
      ...(outcome !== undefined && { outcome: labelOf(outcome) }),
    };
  }

  /** The current move and what it did, as a step claim sees it. Chance's moves are seen from the seat that was in turn. */
  get step(): SeatScene {
    return this.onlookers[this.move.seat ?? this.turnOf?.(this.origin.layout.shared).index ?? 0];
  }

  inTurn(): number {
    return this.turnOf ? this.turnOf(this.table.layout.shared).index : (this.move.seat ?? 0);
  }

  /** Makes each move record the cards that it moves, which step claims and narration need. */
  keepJournal(): void {
    this.table.memory.journal = this.journal;
  }

  setPhase(phase: Phase): void {
    this.table.phase.head = phase.index;
  }

  /** Takes the table as it stands to be the origin of the next move. */
  commit(): void {
    this.codec.commit();
  }

  /** Begins a move, and says whether it is this seat's to make. */
  begin(offer: Omit<Offer, 'tree'>): boolean {
    this.move.begin(offer.type, offer.seat);
    return offer.mover === undefined || offer.mover(this) === offer.seat;
  }

  /** Begins a move and lists its choices: none if it is not this seat's to make, and one if it takes no choice. */
  listChoices(offer: Omit<Offer, 'tree'>, choices: Listing): void {
    choices.size = 0;
    if (!this.begin(offer)) return;
    if (offer.choose === undefined) choices.add(undefined, 1);
    else offer.choose(this.scenes[offer.seat ?? this.inTurn()] as never).listInto(choices);
  }

  /** Makes a choice and lists its outcomes: one if it takes no chance. */
  protected listOutcomes(offer: Omit<Offer, 'tree'>, choice: unknown, outcomes: Listing): void {
    this.move.choice = choice;
    this.move.outcome = undefined;
    outcomes.size = 0;
    if (offer.chance === undefined) outcomes.add(undefined, 1);
    else offer.chance(this.scenes[offer.seat ?? this.inTurn()]).listInto(outcomes);
  }
}
