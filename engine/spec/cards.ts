/** One kind of card. Cards that the rules cannot tell apart are copies of one kind. */
export interface CardKind {
  readonly name: string;
  readonly copies: number;
  /** Other names that a player may type for it. */
  readonly aliases?: readonly string[];
}

/** A kind of card on a table. Each kind is one object, so `===` compares them. */
export type Card<Kind extends CardKind = CardKind> = Kind & { readonly index: number };

/** One line of a card sheet. */
export interface SheetRow {
  readonly name: string;
}

/** The card list that an owner or designer may replace. */
export interface Sheet<Row extends SheetRow = SheetRow> {
  /** Whose cards these are and where their figures come from. Shown beside results. */
  readonly note: string;
  readonly columns: { readonly [Key in Exclude<keyof Row, 'name'>]: Field<Row[Key]> };
  readonly rows: readonly Row[];
  /** Why this row cannot stand among the others, and the column at fault. */
  refuse?(row: Row, rows: readonly Row[]): { column: string; reason: string } | undefined;
  /**
   * A small game that really deals this row's card, so that `check --cards` can search a new or changed card
   * exhaustively. `rows` is the whole sheet, from which to take any companions that the card needs.
   */
  trial?(row: Row, rows: readonly Row[]): Trial<Row>;
  /** The moves whose choice or outcome is a card being played. By default, a card is played when a seat chooses it. */
  readonly playedBy?: readonly string[];
}

/** The scope in which one card is tried out. It should take a second or so to search. */
export interface Trial<Row extends SheetRow = SheetRow> {
  /** On top of the printed dials, by key as in a scope. */
  readonly dials?: Readonly<Record<string, string | number>>;
  /** The only rows in play. They include the card on trial, perhaps with fewer copies. */
  readonly rows: readonly Row[];
}

/** A value that people type: a dial, or a column of a card sheet. */
export interface Field<Value = string | number> {
  readonly about: string;
  /** What is valid, to end the sentence "It must be ...". */
  readonly accepts: string;
  /** The value in its one standard spelling, or undefined if the text is not valid. */
  parse(text: string): Value | undefined;
}
