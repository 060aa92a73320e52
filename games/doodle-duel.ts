import { defineGame, type Game } from '../engine/spec/index.ts';
import { invariants } from '../invariants/doodle-duel.ts';
import { layout } from '../machines/doodle-duel/layout.ts';
import { machine } from '../machines/doodle-duel/machine.ts';
import { positions } from '../machines/doodle-duel/positions.ts';
import { study } from '../measures/doodle-duel.ts';
import { clauses } from '../rulings/doodle-duel/clauses.ts';
import { houses, rulings } from '../rulings/doodle-duel/rulings.ts';

export const doodleDuel: Game = defineGame({
  id: 'doodle-duel',
  title: 'Doodle Duel',
  credit: 'Lindberg Studios',
  machine,
  clauses,
  rulings,
  houses,
  invariants,
  positions,
  layout,
  study,
});
