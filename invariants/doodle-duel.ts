import { claimsOf, type Invariants, type StepScene } from '../engine/spec/index.ts';
import { hasLoneBoss, victimOf } from '../machines/doodle-duel/combat.ts';
import { type FieldSpot, isFielded, type Spot } from '../machines/doodle-duel/spots.ts';
import type { DoodleDuel, Player } from '../machines/doodle-duel/types.ts';

const { always, citing, conserved, eachOf, eachSeat, every, everyStep, sometimes, someStep } = claimsOf<DoodleDuel>();

type Step = StepScene<DoodleDuel>;

/** A fighter as it was before a move, and as it is after. */
interface Hit {
  readonly was: FieldSpot;
  readonly now: FieldSpot;
  readonly owner: Player;
}

function fighterNamed({ type, choice }: Step): FieldSpot {
  return type === 'ATTACK' ? (choice as FieldSpot[])[1] : (choice as FieldSpot);
}

/** The fighter on which this move brought an attack home, if it did. */
function hitOf(step: Step): Hit | undefined {
  const { type, me, rival, before } = step;
  if ((type !== 'ATTACK' && type !== 'TAKE_HIT' && type !== 'DEFEND') || step.at('underAttack')) return undefined;
  const owner = type === 'ATTACK' ? rival : me;
  const { number } = type === 'DEFEND' ? victimOf(before) : fighterNamed(step);
  return { was: before.seats[owner.index].field[number], now: owner.field[number], owner };
}

function attacksFromTheField({ choice, before }: Step): boolean {
  const [fighter, target] = choice as FieldSpot[];
  return isFielded(before.me.field[fighter.number]) && isFielded(before.rival.field[target.number]);
}

function leavesBenchAlone({ lost }: Step, { bench, benchSpots }: Player): boolean {
  return !lost(bench) && !benchSpots.some(({ character, shields }) => lost(character) || lost(shields));
}

function countOn(spots: readonly Spot[], count: (spot: Spot) => number): number {
  let total = 0;
  for (const spot of spots) total += count(spot);
  return total;
}

function doodlesGone({ outOfGame, doodles }: Player): number {
  return outOfGame.isEmpty ? 0 : doodles.reduce((sum, doodle) => sum + outOfGame.count(doodle), 0);
}

const shieldsOn = ({ shields }: Spot): number => shields.size;
const hasOneShieldAtMost = ({ shields }: Spot): boolean => !shields.holdsAtLeast(2);

export const invariants: Invariants<DoodleDuel> = {
  // Nothing makes anyone attack.
  finishing: 'possible',
  prove: ['cards-conserved', 'hp-in-range', 'shield-takes-one-hit', 'bench-is-safe'],
  claims: {
    'cards-conserved': conserved("Each of each player's cards is in exactly one place."),
    'banks-hold-doodles': citing(
      ['DU-15'],
      every(
        'Banks hold only Doodles.',
        ({ seats }) => [seats[0].bank, seats[1].bank],
        (card) => card.isDoodle,
      ),
    ),
    'hp-in-range': eachOf(
      'HP is between 0 and its start, and until the game ends every fielded Character has some.',
      ({ me }) => me.field,
      (spot, { isOver }) =>
        !spot.hp.atLeast(spot.fullHp + 1) &&
        (spot.hp.atLeast(1) || (spot.hp.atLeast(0) && (isOver || !isFielded(spot)))),
    ),
    'field-within-cap': citing(
      ['DU-19'],
      eachSeat(
        'No side has more guards than the cap.',
        ({ me, dials }) => countOn(me.guards, ({ character }) => character.size) <= dials.fieldCap,
      ),
    ),
    'one-shield-each': eachSeat(
      'No Character has two shields.',
      ({ me }) => me.field.every(hasOneShieldAtMost) && me.benchSpots.every(hasOneShieldAtMost),
    ),
    'one-free-doodle': eachSeat(
      'Each player has a Doodle that is neither a shield nor out of the game.',
      ({ me }) => countOn(me.field, shieldsOn) + countOn(me.benchSpots, shieldsOn) + doodlesGone(me) < me.doodleCount,
    ),
    'one-winner': always(
      'A finished game has exactly one winner.',
      ({ seats, isOver }) => !isOver || seats[0].wins.value !== seats[1].wins.value,
    ),
    'beaten-boss-has-no-hp': eachSeat(
      'Whoever wins by defeating the Boss has brought it to 0 HP.',
      ({ me, rival, at }) => !(me.wins.value && at('boss-defeated')) || !rival.boss.hp.atLeast(1),
    ),
    'hp-never-rises': citing(
      ['DU-31'],
      everyStep(
        'No fielded Character gains HP, or loses more at once than the best roll, doubled.',
        ({ seats, before, dials }) =>
          before.seats.every(({ field, index }) =>
            field.every((was) => {
              const loss = was.hp.value - seats[index].field[was.number].hp.value;
              return (
                loss === 0 ||
                !isFielded(was) ||
                (loss > 0 && loss <= dials.dice * dials.dieSides * dials.loneBossMultiplier)
              );
            }),
          ),
      ),
    ),
    'shield-takes-one-hit': citing(
      ['DU-22', 'DU-23'],
      everyStep('An attack on a shielded Character costs it no HP and one shield.', (step) => {
        const hit = hitOf(step);
        if (!hit || hit.was.shields.isEmpty) return true;
        return step.changeIn(hit.now.hp) === 0 && step.changeIn(hit.now.shields) === -1;
      }),
    ),
    'bench-is-safe': citing(
      ['DU-18'],
      everyStep('Only fielded Characters attack or are attacked, and no attack takes a card from a bench.', (step) => {
        if (step.type === 'ATTACK' && !attacksFromTheField(step)) return false;
        return !hitOf(step) || step.seats.every((player) => leavesBenchAlone(step, player));
      }),
    ),
    'initiative-swaps': citing(
      ['DU-25'],
      everyStep(
        'The first striker changes with each new round, and at no other time.',
        (step) =>
          step.type === 'TOSS' ||
          step.did('readyFighters') ===
            (step.table.firstStriker.value.index !== step.before.table.firstStriker.value.index),
      ),
    ),

    'boss-can-fall': sometimes(
      'A player wins by defeating the Boss.',
      (scene) => scene.isOver && scene.at('boss-defeated'),
    ),
    'defeats-can-win': sometimes(
      'A player wins by defeating enough Characters.',
      (scene) => scene.isOver && scene.at('characters-defeated'),
    ),
    'bench-shield-can-deploy': someStep(
      'A Character that was shielded on the bench replaces a fallen guard.',
      ({ type, me, lost }) => type === 'REPLACE' && me.benchSpots.some(({ shields }) => lost(shields)),
    ),
    'lone-boss-can-shield-again': someStep(
      "A lone Boss's shield stops the round's last attack, and its owner holds the Doodles for another.",
      (step) => {
        const hit = hitOf(step);
        if (!hit?.was.isBoss || hit.was.shields.isEmpty || step.at('battle') || !hasLoneBoss(hit.owner)) return false;
        return hit.owner.doodles.some((doodle) => hit.owner.hand.count(doodle) >= step.dials.shieldCost);
      },
    ),
    'trophies-can-bar-rematch': citing(
      ['DU-34'],
      sometimes(
        'A player ends the game with fewer cards than the deck that they brought.',
        ({ me, rival, isOver }) => isOver && rival.trophies.size > me.trophies.size,
      ),
    ),
  },
};
