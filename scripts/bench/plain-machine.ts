/** Mirror race as an ordinary `assign` machine, searched by `@xstate/graph`. Cards are numbered as in the SPIN model. */
import { getAdjacencyMap } from '@xstate/graph';
import { assign, setup } from 'xstate';
import type { Setting } from './measure.ts';

interface Seat {
  unseen: number;
  monster: number;
  book: number[];
  dungeon: number[];
  discard: number[];
}
type Table = { seats: Seat[]; deck: number[]; centre: number; winner: number };
type Move = { type: 'FLIP' | 'CAST' | 'DROP'; seat: number; card: number };

const { dungeonSize, bookLimit, monsters }: Setting = JSON.parse(process.argv[2]);
const spellCount = ({ book }: Seat): number => book[1] + book[2] + book[3];

function legalMoves({ seats, deck, winner }: Table): Move[] {
  return (winner ? [] : seats).flatMap((me, seat) => {
    const type = me.monster ? 'CAST' : spellCount(me) > bookLimit ? 'DROP' : 'FLIP';
    const isThere = (card: number): boolean =>
      type !== 'FLIP' ? me.book[card] > 0 : me.unseen ? deck[card] > 0 : me.dungeon[0] === card;
    return [1, 2, 3, 4, 5, 6].filter(isThere).map((card): Move => ({ type, seat, card }));
  });
}

function refill(table: Table, me: Seat): void {
  if (me.unseen > 0 || me.dungeon.length > 0) return;
  me.dungeon = me.discard.splice(0);
  me.unseen = Math.min(3, table.centre);
  table.centre -= me.unseen;
}

function flip(table: Table, me: Seat, { seat, card }: Move): void {
  if (me.unseen === 0) me.dungeon.shift();
  else {
    me.unseen--;
    table.deck[card]--;
  }
  if (card > 3) {
    me.monster = card;
    if (spellCount(me) === 0) table.winner = 2 - seat;
  } else if (++me.book[card] === 2 && card === 1) table.winner = 1 + seat;
  else refill(table, me);
}

function after(before: Table, move: Move): Table {
  const seats = before.seats.map((seat) => ({
    ...seat,
    book: [...seat.book],
    dungeon: [...seat.dungeon],
    discard: [...seat.discard],
  }));
  const table = { ...before, seats, deck: [...before.deck] };
  const { type, seat, card } = move;
  const me = seats[seat];
  const { discard } = seats[1 - seat];
  if (type === 'FLIP') flip(table, me, move);
  else if (card !== me.monster - 3) me.book[card]--;
  if (type === 'DROP' || (type === 'CAST' && card < me.monster - 3)) discard.push(card);
  if (type === 'CAST') {
    discard.push(me.monster);
    me.monster = 0;
    refill(table, me);
  }
  return table;
}

const seat: Seat = { unseen: dungeonSize, monster: 0, book: [0, 0, 0, 1], dungeon: [], discard: [] };
const deck = [0, 2, 2, 0, ...[2, 1, 0].map((extra) => Math.floor((monsters + extra) / 3))];
const machine = setup({
  types: { context: {} as Table, events: {} as Move },
  actions: { play: assign(({ context, event }) => after(context, event)) },
}).createMachine({
  context: { seats: [seat, seat], deck, centre: 4 + monsters - 2 * dungeonSize, winner: 0 },
  on: { FLIP: { actions: 'play' }, CAST: { actions: 'play' }, DROP: { actions: 'play' } },
});

const states = Object.values(getAdjacencyMap(machine, { events: ({ context }) => legalMoves(context) }));
const transitions = states.reduce((sum, state) => sum + Object.keys(state.transitions).length, 0);
console.log(JSON.stringify({ states: states.length, transitions }));
