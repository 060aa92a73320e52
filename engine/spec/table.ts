import type { Card, CardKind, Sheet, SheetRow } from './cards.ts';
import type { Dial } from './fields.ts';
import type { Marker, ZoneMaker } from './zones.ts';

/** What every seat has, beside the zones that its game declares. */
export interface SeatBasics {
  readonly name: string;
  readonly index: number;
  /** Set for each winner as the game ends. A finished game with none set is drawn. */
  readonly wins: Marker<boolean>;
}

/** A named size of the game. */
export interface Scope<Dials = Record<string, string | number>, Row = SheetRow> {
  readonly about: string;
  readonly method: 'search' | 'sample';
  /** Left out of a `check` that names no scope, as `tiny` always is. */
  readonly onRequest?: boolean;
  /** How many games a sample plays unless told, for a game so long that the usual number would be slow. */
  readonly games?: number;
  /** Keeps one of each set of states that the table's symmetries make alike, which saves memory. */
  readonly symmetric?: boolean;
  readonly dials?: Partial<Dials>;
  /** The only rows of the card sheet in play, by name, each with the columns that differ. */
  readonly cards?: Readonly<Record<string, Partial<Row>>>;
}

/** A renaming under which the game plays the same. A search checks this in every state that it visits. */
export interface Symmetry {
  readonly name: string;
  /** Pairs of names that change places: of seats, cards, states, marker values, or parts of zones' names. */
  readonly swaps: readonly (readonly [string, string])[];
  /** The markers whose values it leaves as they are. */
  readonly keeps?: readonly string[];
  /** The keys of opening states in which it does not hold, such as a deal that starts with one seat. */
  readonly except?: readonly string[];
  /** The readings, as `ruling=reading`, under which it does not hold. */
  readonly unless?: readonly string[];
}

/** What the zones of a table may depend on. */
export interface TableSetup<Dials, C> {
  readonly dials: Dials;
  readonly cards: readonly C[];
  /** The reading in force for a ruling that has no bearing on moves, such as who sees a hand. */
  ruled<Answer>(ruling: string): Answer;
}

/** Everything on the table: dials, cards, seats and zones. Zones may sit in nested records and lists. */
export interface TableDeclaration<Dials, Row extends SheetRow, Kind extends CardKind, SeatZones, SharedZones> {
  readonly dials?: { readonly [Key in keyof Dials]: Dial<Dials[Key]> };
  readonly sheet?: Sheet<Row>;
  /** The seats' names, in playing order. */
  seats(dials: Dials): readonly string[];
  cards?(dials: Dials, rows: readonly Row[]): readonly Kind[];
  /** Why no game can be dealt with these dials and cards, if that is so. */
  refuse?(dials: Dials, rows: readonly Row[]): string | undefined;
  eachSeat?(zone: ZoneMaker<Card<Kind>>, setup: TableSetup<Dials, Card<Kind>> & { seat: number }): SeatZones;
  shared(
    zone: ZoneMaker<Card<Kind>>,
    setup: TableSetup<Dials, Card<Kind>> & { seats: readonly (SeatZones & SeatBasics)[] },
  ): SharedZones;
  /** Whose turn it is, in a game that has turns. */
  turn?(table: SharedZones): SeatBasics;
  symmetries?(dials: Dials): readonly Symmetry[];
  readonly scopes: Readonly<Record<string, Scope<NoInfer<Dials>, NoInfer<Row>>>>;
}

/** A declaration with nothing in place of any dials, cards or seats' zones that it left out. */
export type TableSpec<Dials, Row extends SheetRow, Kind extends CardKind, SeatZones, SharedZones> = Having<
  TableDeclaration<Dials, Row, Kind, SeatZones, SharedZones>,
  'dials' | 'cards' | 'eachSeat'
>;

type Having<Whole, Key extends keyof Whole> = Omit<Whole, Key> & Required<Pick<Whole, Key>>;

/** Declares a table. The types of its dials, cards and zones follow from the declaration. */
export function defineTable<
  SharedZones,
  Dials = Record<never, never>,
  Kind extends CardKind = CardKind,
  SeatZones = Record<never, never>,
  Row extends SheetRow = SheetRow,
>(
  table: TableDeclaration<Dials, Row, Kind, SeatZones, SharedZones>,
): TableSpec<Dials, Row, Kind, SeatZones, SharedZones> {
  return { dials: {} as never, cards: () => [], eachSeat: () => ({}) as SeatZones, ...table };
}
