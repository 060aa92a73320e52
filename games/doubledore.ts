import { defineGame, type Game } from '../engine/spec/index.ts';
import { invariants } from '../invariants/doubledore.ts';
import { layout } from '../machines/doubledore/layout.ts';
import { machine } from '../machines/doubledore/machine.ts';
import { positions } from '../machines/doubledore/positions.ts';
import { study } from '../measures/doubledore.ts';
import { clauses } from '../rulings/doubledore/clauses.ts';
import { houses, rulings } from '../rulings/doubledore/rulings.ts';

export const doubledore: Game = defineGame({
  id: 'doubledore',
  title: 'Doubledore',
  credit: 'Zachary "za3k" Vance, 2021',
  machine,
  clauses,
  rulings,
  houses,
  invariants,
  study,
  positions,
  layout,
});
