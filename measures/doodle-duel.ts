import { type ChoiceScene, measuresOf, type Study, type Style } from '../engine/spec/index.ts';
import { damageAfter, hasLoneBoss, victimOf } from '../machines/doodle-duel/combat.ts';
import { type Card, type FieldSpot, isVacant } from '../machines/doodle-duel/spots.ts';
import type { DoodleDuel, Player, View } from '../machines/doodle-duel/types.ts';

const { atEnd, perGame } = measuresOf<DoodleDuel>();

/** A game plan. */
interface Plan {
  /** How many guards it keeps on the battlefield. */
  readonly guards: number;
  readonly target: 'boss' | 'guards first';
  readonly defends: 'never' | 'always' | 'if lethal';
  readonly shieldsBoss: boolean;
}

function guardsOf({ guards }: Player): number {
  return guards.reduce((count, guard) => count + Number(!isVacant(guard)), 0);
}

function likesDefence(view: View, { defends }: Plan, doodles: number): number {
  const victim = victimOf(view);
  const damage = victim.shields.isEmpty ? damageAfter(view, doodles) : 0;
  if (defends === 'always') return -damage * 100 - doodles;
  return defends === 'if lethal' && damage >= victim.hp.value ? -1000 - doodles : -doodles;
}

function likes(play: ChoiceScene<DoodleDuel>, plan: Plan): number {
  const { type, me, choice } = play;
  if (type === 'LAY') return (choice as Card[]).reduce((sum, { isDoodle }) => sum + (isDoodle ? 2 : 1), 0);
  if (type === 'ACTIVATE' || type === 'REPLACE') return guardsOf(me) < plan.guards ? 2 : -1;
  if (type === 'SHIELD') return plan.shieldsBoss && choice === me.boss && me.boss.shields.isEmpty ? 1 : -1;
  if (type === 'DEFEND') return likesDefence(play, plan, choice as number);
  if (type !== 'ATTACK') return 0;
  const [, target] = choice as [FieldSpot, FieldSpot];
  return target.isBoss ? (plan.target === 'boss' ? 3 : 1) : 1 + 1 / Math.max(1, target.hp.value);
}

function style(about: string, changes: Partial<Plan>): Style<DoodleDuel> {
  const plan: Plan = { guards: 1, target: 'boss', defends: 'never', shieldsBoss: false, ...changes };
  return { about, likes: (play) => likes(play, plan) };
}

/** In points of damage. A Doodle is worth a little less than the roll that it buys. */
function strengthOf({ dials, table }: View, player: Player): number {
  const doodle = (0.35 * dials.dice * (dials.dieSides + 1)) / Math.max(1, dials.attackPrice);
  const laid = player.doodles.reduce((sum, card) => sum + player.laid.count(card), 0);
  const boss = player.boss.hp.value / (hasLoneBoss(player) ? dials.loneBossMultiplier : 1);
  const incoming = player.attacked.is(null) ? 0 : table.roll.value;
  return boss - incoming + doodle * (player.bank.size + laid) + player.laid.size / 10;
}

export const study: Study<DoodleDuel> = {
  worth: (view) => (strengthOf(view, view.me) - strengthOf(view, view.rival)) / view.dials.bossHp,
  horizon: 60,
  playsOn: 'guarded',
  mayLie: (card, zone) => card.owner === zone.owner,
  styles: {
    race: style('Fields no guard, and spends everything on the enemy Boss', { guards: 0 }),
    guarded: style('Keeps one guard, and spends the rest on the enemy Boss', {}),
    hunter: style('As guarded, but attacks guards first', { target: 'guards first' }),
    defender: style('As guarded, but cancels all the damage that it can', { defends: 'always' }),
    'last-ditch': style('As guarded, but defends against a lethal hit', { defends: 'if lethal' }),
    shielded: style('As guarded, but shields its Boss each round', { shieldsBoss: true }),
  },
  measures: {
    rounds: perGame('any', 'Rounds in a game', ({ did }) => did('bankAndBench')),
    attacks: perGame('ATTACK', 'Attacks in a game', () => 1),
    shortDeck: atEnd(
      'Matches that leave a player short of a deck',
      ({ seats }) => seats[0].trophies.size !== seats[1].trophies.size,
    ),
  },
};
