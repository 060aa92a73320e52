import { Playhouse } from '../../model/playhouse.ts';
import type { Settings } from '../../model/settings.ts';
import { wordFor } from '../../replay/narrator.ts';
import type { Game } from '../../spec/game.ts';
import type { Place } from '../../spec/layout.ts';
import type { Zone } from '../../spec/zones.ts';
import { PackedCardZone } from '../../table/card-zone.ts';
import { PackedCounter } from '../../table/counter.ts';
import { sameLabel } from '../../table/labels.ts';
import type { TableJson } from '../../table/packed-table.ts';
import { PackedPile } from '../../table/pile.ts';
import { nameWithinSeat } from '../zones.ts';
import { cell, grid, INK, words } from './graphviz.ts';

const CARDS_IN_A_ROW = 3;
const FACE_INKS = { black: INK.text, red: INK.alarm, green: '#1a7f37', blue: '#0a58b8' };
const SEAT_COLOURS = ['#d6e8fb', '#fcdfd0', '#d9f2d6', '#ecdcf7', '#f7f0c6'];
const ARROWS = ['↖↑↗', '← →', '↙↓↘'];

/** One table in a picture. */
export interface Panel {
  readonly caption: string;
  readonly settings: Settings;
  readonly table: TableJson;
}

/** Whether the game lays any of its zones out in a grid. */
export function hasGrid(game: Game, settings: Settings): boolean {
  return squaresOf(new Playhouse(game, settings)).length > 0;
}

function squaresOf({ game, overview }: Playhouse): Required<Place>[] {
  return (game.layout?.places?.(overview) ?? []).filter((place): place is Required<Place> => place.cell !== undefined);
}

/** Tables side by side, with the zones in which they differ marked, as the statements of a graph. */
export function tablesGraph(game: Game, panels: readonly Panel[]): string[] {
  const differs = ({ name }: Zone): boolean =>
    panels.some(({ table }) => !sameLabel(table[name], panels[0].table[name]));
  const cells = panels.map((panel) => cell(new TableDrawing(game, panel, differs).whole(), 'valign="top"'));
  return [`tables [label=<${grid([cells.join('')], 'border="0" cellspacing="8"')}>];`];
}

class TableDrawing {
  private readonly house: Playhouse;
  private readonly blank: TableJson;

  constructor(
    game: Game,
    private readonly panel: Panel,
    private readonly differs: (zone: Zone) => boolean,
  ) {
    this.house = new Playhouse(game, panel.settings);
    this.blank = this.house.table.read();
    this.house.table.write(panel.table);
  }

  whole(): string {
    const { seats, zones } = this.house.table.layout;
    const squares = squaresOf(this.house);
    const loose = zones.filter((zone) => !zone.isBookkeeping && !squares.some((own) => own.zones.includes(zone)));
    const area = (title: string, owner: number | undefined): string[] => {
      const rows = loose.filter((zone) => zone.owner === owner && this.isShown(zone)).map((zone) => this.row(zone));
      const colour = owner === undefined ? '#e6eaef' : SEAT_COLOURS[owner % SEAT_COLOURS.length];
      return [cell(words(title, { bold: true, align: 'left' }), `colspan="2" bgcolor="${colour}"`), ...rows];
    };
    return grid(
      [
        cell(words(this.panel.caption, { bold: true, length: 44 }), 'colspan="2" width="240"'),
        ...(squares.length > 0 ? [cell(this.room(squares), 'colspan="2"')] : []),
        ...seats.flatMap(({ name, index }) => area(name, index)),
        ...area('The table', undefined),
      ],
      `border="1" color="${INK.line}" cellborder="0" cellspacing="0" cellpadding="3"`,
    );
  }

  /** Leaves out what is as it was declared, but for counters and the zones that are always on the table. */
  private isShown(zone: Zone): boolean {
    if (this.differs(zone) || !sameLabel(this.panel.table[zone.name], this.blank[zone.name])) return true;
    const isNested = nameWithinSeat(zone, this.house.table.layout.seats).includes('.');
    const look = this.house.game.layout?.zones?.[zone.name.slice(zone.name.lastIndexOf('.') + 1)];
    if (look?.whenUsed) return false;
    if (zone instanceof PackedCardZone) return !isNested;
    return zone instanceof PackedCounter ? !look?.as : Boolean(this.blank[zone.name]);
  }

  private row(zone: Zone): string {
    const mark = `align="left"${this.differs(zone) ? ` bgcolor="${INK.mark}"` : ''}`;
    const name = nameWithinSeat(zone, this.house.table.layout.seats);
    const content =
      zone instanceof PackedCardZone
        ? this.spread(zone)
        : words(wordFor(this.panel.table[zone.name]), { align: 'left' });
    return cell(words(name, { colour: INK.quiet, align: 'left' }), mark) + cell(content, mark);
  }

  /** From the top of a pile, with equal cards in a row drawn once. */
  private spread(zone: PackedCardZone): string {
    const runs: { name: string; count: number }[] = [];
    for (const name of this.fromTop(zone)) {
      if (runs.at(-1)?.name === name) runs[runs.length - 1].count++;
      else runs.push({ name, count: 1 });
    }
    if (runs.length === 0) return words('empty', { colour: INK.quiet, align: 'left' });
    const cards = runs.map(({ name, count }) => this.card(name, count));
    const rows = Array.from({ length: Math.ceil(cards.length / CARDS_IN_A_ROW) }, (_, row) =>
      [...cards.slice(row * CARDS_IN_A_ROW, (row + 1) * CARDS_IN_A_ROW), cell('', 'border="0"')].join(''),
    );
    return grid(rows, `border="0" cellborder="1" color="${INK.line}" cellspacing="2" cellpadding="2"`);
  }

  private fromTop(zone: PackedCardZone): string[] {
    return zone instanceof PackedPile && !zone.topFirst ? zone.read().reverse() : zone.read();
  }

  private card(written: string, count: number): string {
    const { table, overview, game } = this.house;
    const times = count > 1 ? ` ×${count}` : '';
    const owner = table.layout.seats.find(({ name }) => written.endsWith(`@${name}`));
    const card = overview.cards.find(({ name }) => name === written || `${name}@${owner?.name}` === written);
    if (!card) return cell(words(`unseen${times}`, { colour: 'white' }), `bgcolor="${INK.quiet}"`);
    const { ink = 'black', arrow } = game.layout?.face?.(card) ?? {};
    const points = arrow ? ` ${ARROWS[Math.sign(arrow.down) + 1][Math.sign(arrow.across) + 1]}` : '';
    const face = words(`${card.name}${points}${owner ? ` (${owner.name})` : ''}${times}`, {
      colour: FACE_INKS[ink],
      length: 18,
    });
    return cell(face, `bgcolor="${owner ? SEAT_COLOURS[owner.index % SEAT_COLOURS.length] : 'white'}"`);
  }

  private room(squares: readonly Required<Place>[]): string {
    const upTo = (axis: 'row' | 'column'): number[] => [
      ...Array(Math.max(...squares.map((square) => square.cell[axis])) + 1).keys(),
    ];
    const rows = upTo('row').map((row) =>
      upTo('column')
        .map((column) => squares.find(({ cell }) => cell.row === row && cell.column === column))
        .map((square) => (square ? this.square(square) : cell('', 'border="0"')))
        .join(''),
    );
    return grid(rows, `border="0" cellborder="1" color="${INK.text}" cellspacing="0" cellpadding="2"`);
  }

  private square({ name, zones }: Place): string {
    const { seats } = this.house.table.layout;
    const note = (plain: string): string => cell(words(plain, { colour: INK.quiet, align: 'left' }), 'border="0"');
    const contents = zones.flatMap((zone, index) => {
      const label = nameWithinSeat(zone, seats).split('.').at(-1);
      if (!(zone instanceof PackedCardZone)) return [note(`${label}: ${wordFor(this.panel.table[zone.name])}`)];
      const cards = this.fromTop(zone).map((card) => this.card(card, 1));
      return index > 0 && cards.length > 0 ? [note(`${label}:`), ...cards] : cards;
    });
    const stack = grid(
      [note(name), ...contents],
      `border="0" cellborder="1" color="${INK.line}" cellspacing="1" cellpadding="2"`,
    );
    const colour = zones.some(this.differs) ? INK.mark : INK.panel;
    return cell(stack, `width="112" height="76" valign="top" bgcolor="${colour}"`);
  }
}
