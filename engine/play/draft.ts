import type { StateValue } from 'xstate';
import { Playhouse } from '../model/playhouse.ts';
import { assumedOn } from '../position/lay-table.ts';
import { type ReadPosition, readPosition } from '../position/read.ts';
import { describeState } from '../position/states.ts';
import { stocksOf } from '../position/stocks.ts';
import { wordFor } from '../replay/narrator.ts';
import { InputError } from '../spec/errors.ts';
import { sameLabel } from '../table/labels.ts';
import { type View, viewOf } from '../views/view.ts';
import { Match } from './match.ts';

export const UNSEEN = 'unseen';

/** A position that is being set up by hand. What it leaves out is supplied, as for a position file. */
export interface Draft {
  /** By zone, its cards one by one, or its value. */
  readonly table: Readonly<Record<string, readonly string[] | string>>;
  /** Where play stands, or nothing if that follows from the table. */
  readonly state?: string;
}

/** A position of a match, less all that follows from the rest of it. */
export function draftOf(match: Match, at: number): Draft {
  const { state, table } = match.show(at).position;
  const { zones } = viewOf(match.referee, undefined);
  const house = new Playhouse(match.game, match.settings);
  const cards = Object.fromEntries(
    Object.entries(table).filter(([name]) => !zones.some((zone) => zone.name === name && 'value' in zone)),
  );
  const implied = { ...house.table.read(), ...assumedOn(house, cards) };
  const stocks = stocksOf(house).map(({ pile }) => pile.name);
  const entries = zones.flatMap((zone): [string, string | string[]][] => {
    if (zone.kind === 'value')
      return sameLabel(zone.value, implied[zone.name]) ? [] : [[zone.name, wordFor(zone.value ?? null)]];
    const isImplied = stocks.includes(zone.name) ? zone.size > 0 && zone.cards.every((card) => !card) : zone.size === 0;
    return isImplied ? [] : [[zone.name, zone.cards.map((card) => card ?? UNSEEN)]];
  });
  return withStateIfNeeded(house, { table: Object.fromEntries(entries) }, state);
}

function withStateIfNeeded(house: Playhouse, draft: Draft, state: StateValue): Draft {
  const read = readDraft(house, draft);
  const name = (value: StateValue): string => describeState(house.game.machine.chart.root, value);
  const follows =
    typeof read !== 'string' && name(new Match(house.game, read.settings).snapshot(0).value) === name(state);
  return follows ? draft : { ...draft, state: name(state) };
}

/** The whole position under a playhouse's rules, or why it is unclear or impossible. */
export function readDraft({ game, settings }: Playhouse, draft: Draft): ReadPosition | string {
  const { scope, dials, rulings, cards } = settings;
  try {
    return readPosition(game, draft, { scope, dials, rulings, sheet: cards });
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** The referee's view of a playhouse, with what a draft says laid over it. */
export function viewWith(house: Playhouse, { table }: Draft): View {
  const view = viewOf(house, undefined);
  const zones = view.zones.map((zone) => {
    const given = table[zone.name];
    if (given === undefined) return zone;
    if (zone.kind === 'value') return { ...zone, value: given };
    return { ...zone, size: given.length, cards: [...given].map((card) => (card === UNSEEN ? null : card)) };
  });
  return { ...view, zones };
}
