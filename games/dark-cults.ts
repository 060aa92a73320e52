import { defineGame, type Game } from '../engine/spec/index.ts';
import { invariants } from '../invariants/dark-cults.ts';
import { layout } from '../machines/dark-cults/layout.ts';
import { machine } from '../machines/dark-cults/machine.ts';
import { positions } from '../machines/dark-cults/positions.ts';
import { study } from '../measures/dark-cults.ts';
import { clauses } from '../rulings/dark-cults/clauses.ts';
import { houses, rulings } from '../rulings/dark-cults/rulings.ts';

export const darkCults: Game = defineGame({
  id: 'dark-cults',
  title: 'Dark Cults',
  credit: 'Kenneth Rahman, Dark House, 1983',
  machine,
  clauses,
  rulings,
  houses,
  invariants,
  positions,
  layout,
  study,
});
