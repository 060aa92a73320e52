import { type CardKind, type Dial, dial, type Field } from '../../engine/spec/index.ts';
import { listOf, type Row, type StoryType, sheet, TYPES } from './sheet.ts';

export interface Kind extends CardKind {
  readonly type: StoryType;
  readonly life: number;
  readonly death: number;
  readonly isUrgent: boolean;
  readonly follows: readonly string[];
}

/** The value of a deck dial that changes nothing. */
const AS_SHEET = 'sheet';

function deckDial(field: Field<string>): Dial<string> {
  return dial(AS_SHEET, {
    about: field.about,
    accepts: `${AS_SHEET}, or ${field.accepts}`,
    parse: (text) => (text.trim().toLowerCase() === AS_SHEET ? AS_SHEET : field.parse(text)),
  });
}

/** A value for each of some types, written as `type:value,type:value`. */
function byType(parseValue: Field['parse'], example: string, about: string): Dial<string> {
  return deckDial({
    about,
    accepts: `a list such as ${example}, of types from ${TYPES.join(', ')}`,
    parse(text) {
      const entries = text.split(',').map((entry) => entry.split(':'));
      const types = entries.map(([type]) => sheet.columns.type.parse(type));
      const values = entries.map((parts) => (parts.length === 2 ? parseValue(parts[1]) : undefined));
      if (types.includes(undefined) || values.includes(undefined) || new Set(types).size < types.length)
        return undefined;
      return types.map((type, index) => `${type}:${values[index]}`).join();
    },
  });
}

function valueFor(type: StoryType, dialled: string): string | undefined {
  return dialled
    .split(',')
    .find((entry) => entry.startsWith(`${type}:`))
    ?.split(':')[1];
}

function parsePoints(text: string): string | undefined {
  const points = text.split('/').map(sheet.columns.life.parse);
  return points.length === 2 && !points.includes(undefined) ? points.join('/') : undefined;
}

const { count, follows } = sheet.columns;

/** Quick changes to whichever sheet is loaded, a whole type at a time. */
export const deckDials = {
  points: byType(parsePoints, 'escape:3/0,end:0/8', "A type's points, for Life and then for Death"),
  cardCounts: byType(count.parse, 'threat:7,end:3', "How many cards a type has, all copies of the sheet's first"),
  followTable: byType(follows.parse, 'evil:end+escape,save:none', 'What may follow a type'),
  urgentTypes: deckDial(listOf(TYPES, 'The types after which the next player must play before drawing')),
  onlyCards: byType(count.parse, 'start:1,threat:6', 'As card-counts, but any type that neither names is left out'),
};

type DeckDials = Readonly<Record<keyof typeof deckDials, string>>;

function copiesOf(row: Row, rows: readonly Row[], { cardCounts, onlyCards }: DeckDials): number {
  const dialled = valueFor(row.type, cardCounts) ?? valueFor(row.type, onlyCards);
  if (dialled === undefined) return onlyCards === AS_SHEET ? row.count : 0;
  const ofType = rows.filter(({ type }) => type === row.type);
  return row === (ofType.find(({ count }) => count > 0) ?? ofType[0]) ? Number(dialled) : 0;
}

/** The Story cards in play. Scopes choose theirs by type, so they suit a sheet with any names. */
export function deckOf(dials: DeckDials, rows: readonly Row[]): Kind[] {
  const kinds = rows.map((row): Kind => {
    const { name, type } = row;
    const [life, death] = valueFor(type, dials.points)?.split('/').map(Number) ?? [row.life, row.death];
    return {
      name,
      copies: copiesOf(row, rows, dials),
      type,
      life,
      death,
      isUrgent: dials.urgentTypes === AS_SHEET ? row.urgent === 'yes' : dials.urgentTypes.split(' ').includes(type),
      follows: (valueFor(type, dials.followTable) ?? row.follows).split(' '),
    };
  });
  return kinds.filter(({ copies }) => copies > 0);
}

export function sizeOf(deck: readonly Kind[]): number {
  return deck.reduce((size, { copies }) => size + copies, 0);
}

/** No side can score more from one pass through the deck. */
export function pointsIn(deck: readonly Kind[]): number {
  return deck.reduce((points, { copies, life, death }) => points + copies * Math.max(life, death), 0);
}
