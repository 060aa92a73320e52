import { dungeonDaycare } from '../../games/dungeon-daycare.ts';
import { actorFor } from '../support/games.ts';

export const place = (kid, square, seat = 0) => ({ type: 'PLACE', seat, choice: [kid, square] });
export const pass = (seat) => ({ type: 'PASS', seat });
export const move = (type, seat, choice?) => ({ type, seat, ...(choice && { choice }) });
export const BELL = { type: 'BELL' };

/** A kid that is on no sheet. */
export const kid = (name, ability, rest = {}) => ({
  name,
  ability,
  flight: 'arrow',
  arrow: 'none',
  start: 1,
  communal: 0,
  ...rest,
});

/** Zones by their full names, where a square's name stands for its stack. */
export const zones = (table) =>
  Object.fromEntries(
    Object.entries(table).map(([name, value]) => [/^[a-z]\d$/.test(name) ? `room.${name}.stack` : name, value]),
  );

/** An actor at a two-player table. P1 is to move, and P2 holds a blob unless the table says otherwise. */
export function position(table, { state = { day: 'betweenTurns' }, dials = {}, kids = [], ...request } = {}) {
  return actorFor(dungeonDaycare, {
    dials: { players: 2, ...dials },
    sheet: [...dungeonDaycare.machine.table.sheet.rows, ...kids],
    from: { state, table: zones({ 'P2.hand': ['blob'], ...table }) },
    ...request,
  });
}

/** The game after P1 places a kid, keeping a blob in hand. */
export function afterPlacing(name, square, table = {}, request = {}) {
  return position({ 'P1.hand': [name, 'blob'], ...table }, request).play(place(name, square));
}

export const choicesOf = (game, type) => game.legal.filter((event) => event.type === type).map(({ choice }) => choice);
export const seatsToMove = (game) => [...new Set(game.legal.map(({ seat }) => seat))];
export const under = (id, reading) => ({ rulings: { [id]: reading } });
