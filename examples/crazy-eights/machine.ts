import { type CardZone, type MachineSpec, putAll, type Scene, statechart } from 'rules-lawyer';
import { type Card, type CrazyEights, moves } from './moves.ts';
import { table } from './table.ts';

type Play = Scene<CrazyEights>;

function matches({ table }: Play, card: Card): boolean {
  return card.rank === '8' || table.suit.is(card.suit) || card.rank === table.upcard.top.rank;
}

function lay({ table }: Play, card: Card, from: CardZone<Card>): void {
  table.upcard.sendAll(table.discards);
  from.send(card, table.upcard);
  table.suit.set(card.suit);
}

const cannotPlay = (play: Play): boolean => !play.me.hand.some((card) => matches(play, card));

const guards = {
  handsAreDealt: ({ me, dials }: Play) => me.hand.holdsAtLeast(dials.handSize),
  isMatch: (play: Scene<CrazyEights, 'PLAY'>) => matches(play, play.choice),
  cannotPlay,
  handIsEmpty: ({ me }: Play) => me.hand.isEmpty,
  eightIsUp: ({ table }: Play) => table.upcard.topIs(({ rank }) => rank === '8'),
  mayPass: (play: Play) => play.table.stock.isEmpty && cannotPlay(play) && play.rules.emptyStock() === 'pass',
  mustReshuffle: ({ table, rules }: Play) =>
    table.stock.isEmpty && !table.discards.isEmpty && rules.emptyStock() === 'reshuffle',
};

const actions = {
  shufflePack({ table, cards }: Play): void {
    putAll(cards, table.discards);
    table.discards.shuffleInto(table.stock);
  },
  draw: ({ table, me, outcome }: Play) => table.stock.send(outcome, me.hand),
  turnUp: (play: Play) => lay(play, play.outcome, play.table.stock),
  playCard: (play: Scene<CrazyEights, 'PLAY'>) => lay(play, play.choice, play.me.hand),
  nameSuit: ({ table, choice }: Scene<CrazyEights, 'NAME'>) => table.suit.set(choice),
  endTurn: ({ table, rival }: Play) => table.turn.set(rival),
  win: ({ me }: Play) => me.wins.set(true),
  reshuffle: ({ table }: Play) => table.discards.shuffleInto(table.stock),
};

const chart = statechart<CrazyEights, typeof guards, typeof actions>().createMachine({
  initial: 'dealing',
  states: {
    dealing: {
      entry: 'shufflePack',
      on: { DRAW: { actions: ['draw', 'endTurn'] } },
      always: { guard: 'handsAreDealt', target: 'starting' },
    },
    starting: { on: { TURN_UP: { actions: 'turnUp', target: 'playing' } } },
    playing: {
      on: {
        PLAY: { guard: 'isMatch', actions: 'playCard', target: 'played' },
        DRAW: { guard: 'cannotPlay', actions: 'draw' },
        PASS: { guard: 'mayPass', actions: 'endTurn' },
      },
      always: { guard: 'mustReshuffle', actions: 'reshuffle' },
    },
    played: {
      always: [
        { guard: 'handIsEmpty', actions: 'win', target: 'out' },
        { guard: 'eightIsUp', target: 'naming' },
        { actions: 'endTurn', target: 'playing' },
      ],
    },
    naming: { on: { NAME: { actions: ['nameSuit', 'endTurn'], target: 'playing' } } },
    out: { type: 'final' },
  },
});

export const machine: MachineSpec<CrazyEights> = { table, moves, guards, actions, chart };
