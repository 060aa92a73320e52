import { claimsOf, type Invariants } from '../engine/spec/index.ts';
import { isCastable, marginOf, socksOf } from '../machines/doubledore/spells.ts';
import type { Doubledore } from '../machines/doubledore/types.ts';

const { always, conserved, eachSeat, every, everyMove, everyStep, sometimes, someStep } = claimsOf<Doubledore>();

export const invariants: Invariants<Doubledore> = {
  // Perfect casts can send the same monsters to and fro for ever.
  finishing: 'possible',
  prove: ['cards-conserved', 'never-own-discard', 'books-hold-spells', 'socks-survive', 'book-within-limit'],
  claims: {
    'cards-conserved': conserved('Every card is in exactly one place.'),
    'books-hold-spells': every(
      'Books and the removed pile hold only spells.',
      ({ seats, table }) => [seats[0].book, seats[1].book, table.removed],
      (card) => card.isSpell,
    ),
    'book-within-limit': eachSeat(
      'Until the game ends a book is within its limit, or one over with a discard owed.',
      ({ me, dials, isOver, at }) => isOver || !me.book.holdsAtLeast(dials.bookLimit + (at('trimming') ? 2 : 1)),
    ),
    'socks-survive': every(
      'No sock is removed from play.',
      ({ table }) => [table.removed],
      (card) => !card.isSock,
    ),
    'sock-winner-holds-socks': eachSeat(
      "A sock winner's book shows both socks.",
      (scene) => !(scene.me.wins.value && scene.at('socks')) || socksOf(scene).every((sock) => scene.me.book.has(sock)),
    ),
    'one-winner': always(
      'A finished game has exactly one winner.',
      ({ seats, isOver }) => !isOver || seats[0].wins.value !== seats[1].wins.value,
    ),
    'loser-has-no-spell': eachSeat(
      'Whoever loses for want of a spell has none to cast.',
      (scene) =>
        !(scene.rival.wins.value && scene.at('out-of-spells')) ||
        !scene.me.book.some((spell) => isCastable(scene, spell)),
    ),
    'never-own-discard': everyStep(
      'Your move never puts a card on your own discard.',
      ({ me, gained }) => !gained(me.discard),
    ),
    'monster-crosses': everyMove(
      'CAST',
      "A cast leaves the monster newest in the rival's discard.",
      ({ rival, before, transfers }) =>
        transfers.findLast(({ to }) => to === rival.discard)?.card === before.me.monster.top,
    ),
    'cast-costs-unless-equal': everyMove(
      'CAST',
      'A cast shrinks the book by one, or by none on equal ranks.',
      ({ me, before, choice }) => before.me.book.size - me.book.size === (marginOf(before, choice) === 0 ? 0 : 1),
    ),
    'removal-is-final': everyStep(
      'Once play begins, the removed pile never shrinks and the centre never grows.',
      ({ table, type, lost, gained }) => type === 'DEAL' || !(lost(table.removed) || gained(table.centre)),
    ),
    'socks-can-win': sometimes('A player wins with both socks.', ({ me, at }) => me.wins.value && at('socks')),
    'book-can-overflow': someStep('A player discards from a full book.', ({ type }) => type === 'DISCARD'),
    'discard-can-return': someStep('A discard becomes a dungeon.', ({ me, lost }) => lost(me.discard)),
  },
};
