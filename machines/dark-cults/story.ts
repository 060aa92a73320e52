import type { Card, Overview, Player, View } from './types.ts';

export function isStart(card: Card): boolean {
  return card.type === 'start';
}

/** Whether the follow list of `earlier` names the card. */
export function admits({ rules }: View, earlier: Card, card: Card): boolean {
  return earlier.follows.includes(card.type) || (earlier.follows.includes('death') && rules.deathCard(card));
}

export function mayComeNext(view: View, card: Card): boolean {
  const { line, anyCardOpens, paceOnTop } = view.table;
  if (line.isEmpty) return isStart(card) || anyCardOpens.value;
  return paceOnTop.value ? view.rules.paceFollow(card) : admits(view, line.top, card);
}

export function holdsLegalCard(view: View): boolean {
  return view.me.hand.some((card) => mayComeNext(view, card));
}

/** Whether the last Story card laid was an End. */
export function protagonistIsDead({ table }: Overview): boolean {
  return table.line.isEmpty ? table.clearedAfterEnd.value : table.line.top.type === 'end';
}

export function isOverLimit({ me, dials }: View): boolean {
  return me.hand.holdsAtLeast(dials.handLimit + 1);
}

/** Whether this turn's draw took my hand past the limit. The text fines a sixth card, and not a seventh. */
export function drewSixthCard(view: View): boolean {
  const { me, dials } = view;
  return isOverLimit(view) && !me.hand.holdsAtLeast(dials.handLimit + 1 + dials.drawsPerTurn);
}

export function nextToBeDealt({ seats, dials }: Overview): Player | undefined {
  return seats.find(({ hand }) => !hand.holdsAtLeast(dials.openingHand));
}

export function isOutOfPace({ table, dials, rules }: View): boolean {
  const supply = rules.paceSupply();
  if (supply === 'never runs out') return false;
  return (
    table.pacesUsed.atLeast(dials.paceCount) ||
    (supply === 'lasts one segment' && table.pacesUsed.atLeast(dials.paceLimit))
  );
}
