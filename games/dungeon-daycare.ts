import { defineGame, type Game } from '../engine/spec/index.ts';
import { invariants } from '../invariants/dungeon-daycare.ts';
import { layout } from '../machines/dungeon-daycare/layout.ts';
import { machine } from '../machines/dungeon-daycare/machine.ts';
import { positions } from '../machines/dungeon-daycare/positions.ts';
import { study } from '../measures/dungeon-daycare.ts';
import { clauses } from '../rulings/dungeon-daycare/clauses.ts';
import { houses, rulings } from '../rulings/dungeon-daycare/rulings.ts';

export const dungeonDaycare: Game = defineGame({
  id: 'dungeon-daycare',
  title: 'Dungeon Daycare',
  credit: 'Its text names no author',
  machine,
  clauses,
  rulings,
  houses,
  invariants,
  positions,
  layout,
  study,
});
