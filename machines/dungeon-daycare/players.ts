import type { Player, View } from './types.ts';

export function scoreOf({ graduates, pointsPaid }: Player): number {
  return graduates.size - pointsPaid.value;
}

export function scoresMoreThan({ graduates, pointsPaid }: Player, score: number): boolean {
  return graduates.holdsAtLeast(score + pointsPaid.value + 1);
}

export function kidsOwnedBy({ hand, deck, discard }: Player): number {
  return hand.size + deck.size + discard.size;
}

/** The players for whom a measure is highest. */
export function highest(players: readonly Player[], measure: (player: Player) => number): Player[] {
  const most = Math.max(...players.map(measure));
  return players.filter((player) => measure(player) === most);
}

/** The player so many seats clockwise. */
export function seatFrom({ seats }: View, player: Player, places: number): Player {
  return seats[(player.index + places + seats.length) % seats.length];
}

/** The player so many turns on, in the direction that play is going. */
export function turnsFrom(view: View, player: Player, turns: number): Player {
  return seatFrom(view, player, view.table.direction.is('clockwise') ? turns : -turns);
}

export function isShortOfCards({ toDraw }: Player): boolean {
  return toDraw.atLeast(1);
}

export function enrolmentWidth({ dials }: Pick<View, 'dials'>): number {
  return dials.players + dials.enrolmentExtra;
}
