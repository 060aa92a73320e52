import { Playhouse } from '../model/playhouse.ts';
import { type Position, resolveSettings, type Settings } from '../model/settings.ts';
import { wordFor } from '../replay/narrator.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { PackedCardZone } from '../table/card-zone.ts';
import { type Label, sameLabel } from '../table/labels.ts';
import type { TableJson } from '../table/packed-table.ts';
import type { PositionFile } from './file.ts';
import { assumedOn, layTable } from './lay-table.ts';
import { runsOf, timesOver } from './names.ts';
import { describeState } from './states.ts';
import { occupiedGiven, stocksOf } from './stocks.ts';

/** The short file that reads back as exactly this position. It holds no card sheet. */
export function writePosition(game: Game, settings: Settings, { state, table }: Position): PositionFile {
  const house = new Playhouse(game, settings);
  house.table.write(table);
  const whole = house.table.read();
  const usual = resolveSettings(game, { scope: settings.scope });
  const dials = differences(settings.dials, usual.dials);
  const rulings = differences(settings.rulings, usual.rulings);
  const implied = stocksOf(house).map(({ pile }) => pile.pools[0]?.name);
  const short = zonesOf(house, whole, implied);
  return {
    ...(settings.scope !== 'printed' && { scope: settings.scope }),
    ...(Object.keys(dials).length > 0 && { dials }),
    ...(Object.keys(rulings).length > 0 && { rulings }),
    state: describeState(game.machine.chart.root, state),
    ...(readsAs(house, short, whole) ? short : zonesOf(house, whole, [])),
  };
}

function differences<Value extends Label>(
  values: Readonly<Record<string, Value>>,
  usual: Readonly<Record<string, Label>>,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => !sameLabel(value, usual[name])));
}

function readsAs(house: Playhouse, file: PositionFile, table: TableJson): boolean {
  try {
    return Object.keys(differences(layTable(house, file).table, table)).length === 0;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The zones that a reader would not supply. The cards of the `implied` pools go unnamed. */
function zonesOf(house: Playhouse, whole: TableJson, implied: readonly string[]): PositionFile {
  const { pools } = house.table.pack;
  const entriesOf = (name: string): string[] =>
    runsOf(whole[name] as string[]).map(([label, count]) => {
      if (!pools.some((pool) => pool.name === label)) return timesOver([label, count]);
      return implied.includes(label) ? `${count} unseen` : `${count} unseen from ${label.slice(1)}`;
    });
  house.table.write({});
  const changed = differences(whole, house.table.read());
  const assumed = assumedOn(house, whole);
  const values = Object.entries(whole).filter(
    ([name]) => !(house.table.zones.find((zone) => zone.name === name) instanceof PackedCardZone),
  );
  const filled: unknown[] = [
    ...stocksOf(house).map(({ pile }) => pile),
    ...occupiedGiven(house, Object.fromEntries(values)),
  ];
  const zones = house.table.layout.zones
    .filter((zone) => Object.hasOwn(changed, zone.name) || Object.hasOwn(assumed, zone.name) || filled.includes(zone))
    .map((zone) => {
      const label = whole[zone.name];
      if (zone instanceof PackedCardZone) return [zone.name, entriesOf(zone.name)];
      return [zone.name, typeof label === 'object' ? wordFor(label) : label];
    });
  const shuffles = pools
    .filter(({ name }) => Object.hasOwn(changed, name) && !implied.includes(name))
    .map(({ name }) => [name.slice(1), entriesOf(name)]);
  return { table: Object.fromEntries(zones), ...(shuffles.length > 0 && { shuffles: Object.fromEntries(shuffles) }) };
}
