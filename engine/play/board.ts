import type { Playhouse } from '../model/playhouse.ts';
import { inWords } from '../position/refusal.ts';
import type { Face, Place, ZoneLook } from '../spec/layout.ts';
import { PackedCounter } from '../table/counter.ts';
import type { Label } from '../table/labels.ts';
import type { View, ZoneView } from '../views/view.ts';

export interface DrawnCard {
  readonly name: string;
  readonly face: Face;
  /** The seat that it came from, in a pile that keeps owners. */
  readonly owner?: number;
}

export interface DrawnZone {
  readonly name: string;
  readonly label: string;
  readonly as: NonNullable<ZoneLook['as']> | 'value';
  /** From the bottom, with null for a card that the viewer cannot tell. */
  readonly cards?: readonly (DrawnCard | null)[];
  readonly value?: Label;
  readonly max?: number;
  /** No seat may look at it. */
  readonly isFaceDown: boolean;
}

export interface DrawnPlace extends Omit<Place, 'zones'> {
  readonly zones: readonly DrawnZone[];
}

/** What lies before one seat, or in the middle of the table. */
export interface Area {
  readonly seat: number | undefined;
  readonly places: readonly DrawnPlace[];
  /** Those that belong to no place. */
  readonly zones: readonly DrawnZone[];
}

function isUsed(zone: ZoneView): boolean {
  return zone.kind === 'value' ? Boolean(zone.value) : zone.size > 0;
}

/**
 * A view of the table as its game's layout hints would have it drawn: each seat's area, then the shared one.
 * `leavesRoom` keeps the unused zones, and one unused place, for someone who is setting up a position.
 */
export function boardOf(house: Playhouse, view: View, leavesRoom = false): Area[] {
  const { game, table, overview } = house;
  const declared = new Map(table.layout.zones.map((zone) => [zone.name, zone]));
  const views = new Map(view.zones.map((zone) => [zone.name, zone]));
  const viewsOf = ({ zones }: Place): ZoneView[] => zones.flatMap(({ name }) => views.get(name) ?? []);
  const places = game.layout?.places?.(overview) ?? [];
  const placed = new Set(places.flatMap(viewsOf));
  const lookOf = ({ name }: ZoneView): ZoneLook => game.layout?.zones?.[name.replace(/.*\./, '')] ?? {};

  const isShown = (zone: ZoneView): boolean => {
    if (declared.get(zone.name)?.isBookkeeping) return false;
    if (zone.kind === 'value' && (zone.value === undefined || zone.value === false || zone.value === null))
      return false;
    return isUsed(zone) || !lookOf(zone).whenUsed || (leavesRoom && !placed.has(zone));
  };
  const draw = (zone: ZoneView): DrawnZone => {
    const { name, owner } = zone;
    const own = declared.get(name);
    const path = placed.has(zone)
      ? name.replace(/.*\./, '')
      : name.slice(owner === undefined ? 0 : table.pack.seatNames[owner].length + 1);
    const { label = inWords(path.replaceAll('.', ' ')), as } = lookOf(zone);
    const drawn = { name, label, isFaceDown: own?.seenBy === 'nobody' };
    if (zone.kind === 'value')
      return {
        ...drawn,
        as: as ?? 'value',
        value: zone.value,
        max: own instanceof PackedCounter ? own.max : undefined,
      };
    const cards = zone.cards.map((card) => (card === null ? null : drawCard(house, card)));
    return {
      ...drawn,
      as: as ?? (zone.topFirst || drawn.isFaceDown || placed.has(zone) ? 'stack' : 'spread'),
      cards: zone.topFirst ? cards.reverse() : cards,
    };
  };

  return [...table.pack.seatNames.keys(), undefined].map((seat) => {
    const own = places.filter(({ zones }) => zones[0].owner === seat);
    const unused = own.filter((place) => !place.cell && !viewsOf(place).some(isUsed)).slice(Number(leavesRoom));
    return {
      seat,
      places: own
        .filter((place) => !unused.includes(place))
        .map((place) => ({
          ...place,
          zones: viewsOf(place)
            .filter((zone, index) => index === 0 || isShown(zone))
            .map(draw),
        })),
      zones: view.zones.filter((zone) => zone.owner === seat && !placed.has(zone) && isShown(zone)).map(draw),
    };
  });
}

/** A card as a table's JSON names it, perhaps with its owner. */
export function drawCard({ game, table: { pack } }: Playhouse, label: string): DrawnCard {
  const owner = pack.find(label) ? -1 : pack.seatNames.findIndex((seat) => label.endsWith(`@${seat}`));
  const name = owner < 0 ? label : label.slice(0, -pack.seatNames[owner].length - 1);
  const card = pack.find(name);
  return { name, face: (card && game.layout?.face?.(card)) ?? plainFace(name), ...(owner >= 0 && { owner }) };
}

/** With no hint, a name such as `10♥` is a rank and a suit. */
function plainFace(name: string): Face {
  const [, title = name, symbol] = /^(.+?) ?([♠♣♥♦])$/.exec(name) ?? [];
  return { title, symbol, ink: /[♥♦]/.test(name) ? 'red' : 'black' };
}
