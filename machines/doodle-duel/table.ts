import { defineTable, dial, dice, wholeNumber } from '../../engine/spec/index.ts';
import { copiesOf, deckOf, faultInDeck, type Kind, type Row, SEATS, sheet } from './decks.ts';
import { scopes, trial } from './scopes.ts';
import { fieldSpot, NOTE, ordersTo, PUBLIC, spot } from './spots.ts';

function listOf<Item>(length: number, make: (number: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index + 1));
}

export const table = defineTable({
  dials: {
    deckSize: dial(52, wholeNumber(0, 200, 'How many cards a deck has, or 0 to allow any number')),
    minDoodles: dial(24, wholeNumber(0, 200, 'The fewest Doodles in a deck')),
    minCharacters: dial(6, wholeNumber(1, 200, 'The fewest Characters in a deck')),
    handSize: dial(5, wholeNumber(1, 200, 'How many cards a player draws up to (a stand-in: none is printed)')),
    bossHp: dial(300, wholeNumber(1, 10_000, "A Boss's starting HP")),
    characterHp: dial(100, wholeNumber(1, 10_000, "Any other Character's starting HP")),
    defeatsToWin: dial(3, wholeNumber(1, 200, 'How many defeated Characters win the game')),
    prepMin: dial(1, wholeNumber(0, 10, 'The fewest cards laid in Prep')),
    prepMax: dial(4, wholeNumber(1, 10, 'The most cards laid in Prep')),
    fieldCap: dial(5, wholeNumber(1, 20, 'How many Active Characters a side may have')),
    idleRounds: dial(3, wholeNumber(1, 100, 'Under stalemate=draw, how many rounds with no attack end the game')),
    activateCost: dial(3, wholeNumber(1, 50, 'The Doodles that activate a Character')),
    replaceCost: dial(2, wholeNumber(0, 50, 'The Doodles that activate a Character just after a defeat')),
    shieldCost: dial(2, wholeNumber(1, 50, 'The Doodles that buy a shield, one of which becomes it')),
    attackPrice: dial(1, wholeNumber(0, 50, 'The Doodles that pay for a roll')),
    dice: dial(2, wholeNumber(1, 6, 'How many dice an attack rolls')),
    dieSides: dial(6, wholeNumber(1, 20, 'How many sides a die has')),
    defencePerDoodle: dial(2, wholeNumber(0, 100, 'The damage that one Doodle of defence cancels')),
    loneBossMultiplier: dial(2, wholeNumber(1, 10, 'What the damage to a Boss with no guard is multiplied by')),
  },

  sheet: { ...sheet, trial },
  scopes,
  seats: () => SEATS,
  cards: (_, rows: readonly Row[]): Kind[] => [...deckOf(0, rows), ...deckOf(1, rows)],

  refuse(dials, rows) {
    if (dials.prepMin > dials.prepMax) return `prep-min can be at most prep-max (${dials.prepMax}).`;
    return faultInDeck(0, rows, dials) ?? faultInDeck(1, rows, dials);
  },

  eachSeat(zone, { cards, dials, seat }) {
    const own = cards.filter(({ owner }) => owner === seat);
    const doodles = own.filter(({ isDoodle }) => isDoodle);
    const characters = own.filter(({ isDoodle }) => !isDoodle);
    const doodleCount = copiesOf(doodles);

    const boss = fieldSpot(zone, 0, dials.bossHp, doodleCount);
    const guards = listOf(Math.min(dials.fieldCap, copiesOf(characters)), (number) =>
      fieldSpot(zone, number, dials.characterHp, doodleCount),
    );
    const field = [boss, ...guards];
    const benchSpots = listOf(Math.min(copiesOf(characters), doodleCount), (number) =>
      spot(zone, `bench${number}`, doodleCount),
    );
    const benchPicks = [...characters, ...benchSpots];
    const allPicks = [...field, ...benchPicks];
    const possibleOrders = [...ordersTo('activate', benchPicks), ...ordersTo('shield', allPicks)];

    return {
      deck: zone.pile({ topFirst: true, shuffles: 1, capacity: copiesOf(own) }),
      hand: zone.bag({ seenBy: 'owner' }),
      laid: zone.bag({ seenBy: 'owner' }),
      bank: zone.bag(PUBLIC),
      spent: zone.bag(PUBLIC),
      /** The benched Characters with no shield. One that gets a shield moves to a bench spot. */
      bench: zone.bag(PUBLIC),
      /** The rival's Characters that this player has defeated. */
      trophies: zone.bag(PUBLIC),
      ...Object.fromEntries([...field, ...benchSpots].map((place) => [place.name, place])),
      /** Which of this player's fighters is being attacked. */
      attacked: zone.marker([null, ...field], PUBLIC),
      /** This player has no more attacks this round. */
      hasStopped: zone.marker([false, true], NOTE),
      // These two stay unset under the default readings.
      outOfGame: zone.bag(PUBLIC),
      orders: listOf(Math.floor(doodleCount / Math.min(dials.activateCost, dials.shieldCost)), () =>
        zone.marker([null, ...possibleOrders], { seenBy: 'owner' }),
      ),
      // The rest are ways to refer to the cards and spots above.
      own,
      doodles,
      characters,
      doodleCount,
      boss,
      guards,
      field,
      benchSpots,
      benchPicks,
      allPicks,
      possibleOrders,
    };
  },

  shared: (zone, { seats, dials }) => ({
    /** Who decides now. During an attack that is the defender. */
    turn: zone.marker(seats, PUBLIC),
    firstStriker: zone.marker(seats, PUBLIC),
    roll: zone.counter({ ...PUBLIC, max: dials.dice * dials.dieSides }),
    /** The Doodles paid against this roll. */
    defence: zone.counter({ ...NOTE, max: Math.max(...seats.map(({ doodleCount }) => doodleCount)) }),
    /** The rounds begun since the last attack. Unset under the default readings. */
    quietRounds: zone.counter({ ...NOTE, max: dials.idleRounds }),
    dice: dice(dials.dice, dials.dieSides),
  }),

  turn: ({ turn }) => turn.value,
});
