/**
 * The words that games are written in.
 * @module rules-lawyer
 */
export type { Card, CardKind, Field, Sheet, SheetRow, Trial } from './cards.ts';
export { type Claim, type ClaimWords, claimsOf, type Invariants } from './claims.ts';
export { InputError, SpecError } from './errors.ts';
export { type Dial, dial, oneWordOf, wholeNumber } from './fields.ts';
export { type Config, defineConfig, defineGame, type Game } from './game.ts';
export type { Face, Place, TableLayout, ZoneLook } from './layout.ts';
export { forEach } from './loops.ts';
export { dice, numberFrom, type Options, oneOf, pairOf, someOf, topOf, weighted } from './options.ts';
export type { Positions, Stock } from './positions.ts';
export { type Clause, type House, type Ruling, type Rulings, ruling } from './rulings.ts';
export type { CardOf, GameTypes, Scene, SeatOf, Standing, StepScene, TableScene, Transfer } from './scene.ts';
export {
  type Actions,
  type ChartMeta,
  cites,
  type Guards,
  type MachineSpec,
  type Moves,
  statechart,
} from './statechart.ts';
export {
  type Branch,
  type ChoiceScene,
  type Measure,
  type MeasureWords,
  measuresOf,
  type Study,
  type Style,
  type WhatIf,
} from './study.ts';
export { defineTable, type Scope, type SeatBasics, type Symmetry } from './table.ts';
export type { Bag, CardZone, Counter, Marker, Pile, Visibility, Zone, ZoneMaker } from './zones.ts';
export { putAll } from './zones.ts';
