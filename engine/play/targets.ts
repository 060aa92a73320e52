import type { MoveEvent } from '../model/playhouse.ts';
import { PackedBag } from '../table/bag.ts';
import { faultOf } from '../table/faults.ts';
import { labelOf } from '../table/labels.ts';
import { DeclaredZone } from '../table/zone.ts';
import type { Match, Option } from './match.ts';

/** What is pointed at: a card in a zone. A place goes by the name of its first zone. */
export function cardTarget(zone: string, card: string): string {
  return `${zone}/${card}`;
}

/** For each option, the cards and places at which a player points to choose it. Empty if a part is not on the table. */
export function targetsOf(match: Match, at: number, options: readonly Option[]): string[][] {
  const { referee } = match;
  const snapshot = match.snapshot(at);
  const bags = referee.table.layout.zones.filter((zone) => zone instanceof PackedBag);
  const places = match.game.layout?.places?.(referee.overview) ?? [];
  const sources = new Map<string, string | undefined>();

  /** Of the bags that hold a card, the one that the move takes it from. */
  const sourceOf = (event: MoveEvent, isLegal: boolean, card: string): string | undefined => {
    const holders = bags.filter(
      ({ name, owner }) => (owner ?? event.seat) === event.seat && snapshot.context[name].includes(card),
    );
    if (holders.length <= 1 || !isLegal) return holders[0]?.name;
    faultOf(() => referee.play(snapshot, event));
    const taken = referee.journal.entries.find((entry) => entry.card?.name === card);
    return holders.find((bag) => bag === taken?.from)?.name;
  };

  referee.keepJournal();
  return options.map(({ move, outcomes: [{ event }], isLegal }) => {
    referee.isLegal(referee.show(snapshot), event);
    if (move.choice === undefined) {
      // A draw is made by pointing at its pile.
      const pile = match.game.machine.moves[move.type].chance?.(referee.onlookers[move.seat ?? referee.inTurn()]);
      return pile instanceof DeclaredZone ? [pile.name] : [];
    }
    const targets = [referee.move.choice].flat(Number.POSITIVE_INFINITY).map((part) => {
      const zone = [part, ...Object.values(part ?? {})].find((value) => value instanceof DeclaredZone);
      if (zone) return zone.name;
      const card = String(labelOf(part));
      const place = places.find(({ name, zones }) => name === card && (zones[0].owner ?? move.seat) === move.seat);
      if (place) return place.zones[0].name;
      const key = JSON.stringify([move.type, move.seat, isLegal, card]);
      if (!sources.has(key)) sources.set(key, sourceOf(event, isLegal, card));
      const source = sources.get(key);
      return source && cardTarget(source, card);
    });
    return targets.every((target) => target !== undefined) ? targets : [];
  });
}
