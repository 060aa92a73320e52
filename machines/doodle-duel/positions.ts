import type { CardZone, Positions } from '../../engine/spec/index.ts';
import { isThere } from './purchases.ts';
import { type Card, isFielded, isVacant, type Pick } from './spots.ts';
import type { DoodleDuel, Play, Player, View } from './types.ts';

function mayHold(player: Player, zone: CardZone<Card>, { owner, isDoodle }: Card): boolean {
  if (zone === player.trophies) return owner !== player.index && !isDoodle;
  const spots = [...player.field, ...player.benchSpots];
  if (zone === player.bench || spots.some(({ character }) => character === zone))
    return owner === player.index && !isDoodle;
  const takesDoodles = zone === player.bank || zone === player.spent || spots.some(({ shields }) => shields === zone);
  return owner === player.index && (isDoodle || !takesDoodles);
}

function whyNotBought(view: View, pick: Pick, price: number): string | undefined {
  const { name, bank } = view.me;
  if (!isThere(view, pick)) return `${name} has no Character there.`;
  return bank.holdsAtLeast(price) ? undefined : `It costs ${price}, and ${name}'s bank has ${bank.size}.`;
}

export const positions: Positions<DoodleDuel> = {
  stocks: ({ seats }) =>
    seats.map(({ deck, index }) => ({ pile: deck, copies: ({ owner, copies }) => (owner === index ? copies : 0) })),

  admits: ({ seats }, zone, card) => zone.owner === undefined || mayHold(seats[zone.owner], zone, card),

  occupied: ({ me, rules }) =>
    me.field.filter((spot) => (spot.isBoss ? !rules.deckFiller() : spot.hp.atLeast(1))).map((spot) => spot.character),

  spare: ({ me, rules }, card) =>
    card.isDoodle && rules.spentDoodles() !== me.hand ? rules.spentDoodles() : undefined,

  assume({ me, table }) {
    for (const guard of me.guards) if (!isVacant(guard) && guard.hp.value === 0) guard.hp.set(guard.fullHp);
    if (!me.attacked.is(null)) table.turn.set(me);
  },

  resume({ seats }) {
    if (seats.some(({ attacked }) => !attacked.is(null))) return ['bracing'];
    if (seats.every(({ laid }) => laid.isEmpty)) return [];
    return seats.map(({ name, laid }) => `${name}.${laid.isEmpty ? 'laying' : 'laid'}`);
  },

  refuse({ me, table, dials, rules, at, isOver }) {
    if (isOver) return undefined;
    const { name, attacked } = me;
    const isMyTurn = table.turn.is(me);
    if (at('setUp'))
      return me.bank.isEmpty && me.bench.isEmpty && (me.deck.isEmpty || at('shuffling'))
        ? undefined
        : 'play has already begun.';
    if (!me.laid.isEmpty && !at('laid')) return `${name} has cards laid, which happens only in Prep.`;
    if (at('laid') && me.laid.isEmpty && dials.prepMin > 0 && me.hand.holdsAtLeast(dials.prepMin))
      return `${name} has laid nothing, but could.`;
    if (attacked.is(null) === (at('underAttack') && isMyTurn))
      return `${attacked.name} must name a fighter exactly while ${name} is under attack.`;
    if (attacked.value && !isFielded(attacked.value)) return `${name} has nobody on ${attacked.value.name}.`;
    if (attacked.value && !table.roll.atLeast(dials.dice)) return 'an attack is under way, so give its "roll".';
    if (at('attacking') && isMyTurn && !me.bank.holdsAtLeast(rules.attackCost()))
      return `${name} cannot pay for an attack, and so is not attacking.`;
    return undefined;
  },

  objections: {
    canActivate: (play: Play<'ACTIVATE'>) => whyNotBought(play, play.choice, play.dials.activateCost) ?? '',
    hasRoom: ({ me }) => `${me.name}'s side of the battlefield is full.`,
    canShield: (play: Play<'SHIELD'>) =>
      whyNotBought(play, play.choice, play.dials.shieldCost) ?? 'That Character may not take a shield now.',
    canOrder: ({ me }) => `${me.name} could not pay for that order, or could not carry it out.`,
    fighterIsReady: ({ me, choice: [fighter] }: Play<'ATTACK'>) =>
      isFielded(fighter)
        ? 'That fighter may not attack again this round.'
        : `${me.name} has nobody on ${fighter.name}.`,
    targetIsOpen: ({ rival, choice: [, target] }: Play<'ATTACK'>) =>
      target.isBoss ? 'The Boss cannot be targeted now.' : `${rival.name} has nobody on ${target.name}.`,
    canTakeHit: () => 'Only the target, or a guard that steps in, can take the hit.',
    mayDefend: () => 'That is more defence than the attack calls for.',
    isBenched: ({ me }) => `${me.name} has no such Character on the bench.`,
  },
};
