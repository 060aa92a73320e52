import type { Phase } from '../chart/phases.ts';
import type { Card } from '../spec/cards.ts';
import { SpecError } from '../spec/errors.ts';
import type { AnyTypes, Game } from '../spec/game.ts';
import type { StepScene, Transfer } from '../spec/scene.ts';
import type { SeatBasics } from '../spec/table.ts';
import type { CardZone, Counter, Zone } from '../spec/zones.ts';
import type { Journal } from '../table/journal.ts';
import type { Layout, Setup } from '../table/layout.ts';
import type { Readings } from './readings.ts';

/** The move being made. Scenes read it, so it is changed in place. */
export class CurrentMove {
  type = '';
  /** Undefined when chance alone moves. */
  seat: number | undefined = undefined;
  choice: unknown = undefined;
  outcome: unknown = undefined;
  actions: ReadonlySet<string> = new Set();

  begin(type: string, seat: number | undefined): void {
    this.type = type;
    this.seat = seat;
    this.choice = undefined;
    this.outcome = undefined;
  }
}

/** What a set of scenes looks at. */
export interface Viewpoint {
  readonly game: Game;
  readonly layout: Layout;
  readonly setup: Setup;
  readonly readings: Readings;
  readonly move: CurrentMove;
  /** Guards and actions are play; claims and narration are not. */
  readonly isPlay: boolean;
  readonly journal: Pick<Journal, 'entries' | 'gained' | 'lost' | 'movedTwice' | 'journeys'>;
  readonly before?: readonly SeatScene[];
  phase(): Phase;
  /** For zones that know their change better than their two values tell it. */
  changeIn?(zone: Counter | CardZone): number;
}

/** One class serves as every kind of scene, so that a rule's helpers see one shape. */
export class SeatScene implements StepScene<AnyTypes> {
  readonly table: object;
  readonly seats: readonly SeatBasics[];
  readonly dials: Setup['dials'];
  readonly cards: readonly Card[];
  readonly me: SeatBasics;
  readonly rival: SeatBasics;
  readonly rules: AnyTypes['asks'];
  readonly before: SeatScene;
  private readonly move: CurrentMove;

  /** With no seat it is the table as a whole, and has no `me`. */
  constructor(
    private readonly viewpoint: Viewpoint,
    private readonly seat: number | undefined,
  ) {
    const { layout, setup } = viewpoint;
    this.table = layout.shared;
    this.seats = layout.seats;
    this.dials = setup.dials;
    this.cards = setup.cards;
    this.me = layout.seats[seat ?? -1];
    this.rival = layout.seats[seat === undefined ? -1 : (seat + 1) % layout.seats.length];
    this.rules = viewpoint.readings.rulesFor(this, viewpoint.isPlay);
    this.before = viewpoint.before?.[seat ?? -1] as SeatScene;
    this.move = viewpoint.move;
  }

  get type(): string {
    return this.move.type;
  }

  get choice(): unknown {
    return this.move.choice;
  }

  get outcome(): unknown {
    return this.move.outcome;
  }

  get transfers(): readonly Transfer[] {
    return this.viewpoint.journal.entries;
  }

  get isOver(): boolean {
    return this.viewpoint.phase().ending !== undefined;
  }

  /** As `at`, but as another seat would ask, or with no seat, of every region. */
  isAt(state: string, seat: number | undefined): boolean {
    return this.viewpoint.phase().at(state, seat);
  }

  // Bound, so that a claim may take these out of its scene by destructuring.
  readonly at = (state: string): boolean => this.isAt(state, this.seat);

  readonly did = (action: string): boolean => {
    if (this.move.actions.has(action)) return true;
    if (action in this.viewpoint.game.machine.actions) return false;
    throw new SpecError(`A claim asks about the action ${action}, which the game does not have.`);
  };

  readonly gained = (zone: CardZone): boolean => this.viewpoint.journal.gained(zone);

  readonly lost = (zone: CardZone): boolean => this.viewpoint.journal.lost(zone);

  readonly changeIn = (zone: Counter | CardZone): number => {
    const { layout, changeIn } = this.viewpoint;
    if (changeIn) return changeIn(zone);
    const earlier: Zone | undefined = this.before.viewpoint.layout.zones[layout.zones.indexOf(zone as never)];
    if (!earlier) throw new SpecError(`changeIn takes ${zone.name} as it is after the move, not before it.`);
    return amountIn(zone) - amountIn(earlier as typeof zone);
  };

  readonly movedTwice = (how: string): boolean => this.viewpoint.journal.movedTwice(how);

  readonly journeys = (): readonly (readonly Transfer[])[] => this.viewpoint.journal.journeys();
}

function amountIn(zone: Counter | CardZone): number {
  return 'size' in zone ? zone.size : zone.value;
}

export function scenesOf(viewpoint: Viewpoint): SeatScene[] {
  return viewpoint.layout.seats.map(({ index }) => new SeatScene(viewpoint, index));
}
