import type { AnyTypes, Game } from '../spec/game.ts';
import { idOf } from '../spec/ids.ts';
import type { Settings } from './settings.ts';

export type Reading = (scene: unknown, ...args: unknown[]) => unknown;
type Rules = AnyTypes['asks'];

/** The readings in force, which may be changed at any time, and which rulings play has consulted. */
export class Readings {
  readonly ids: readonly string[];
  /** By ruling, in the order of `ids`. Replace one to watch or steer it. */
  readonly inForce: Reading[] = [];
  readonly consulted: Uint8Array;
  private readonly makeRules: (scene: unknown, inForce: Reading[], consulted: Uint8Array) => Rules;

  constructor(
    private readonly game: Game,
    rulings: Settings['rulings'],
  ) {
    const keys = Object.keys(game.rulings);
    this.ids = keys.map(idOf);
    this.consulted = new Uint8Array(keys.length);
    // Generated, so that each ruling has a call site of its own.
    const methods = keys.map(
      (key, index) =>
        `${JSON.stringify(key)}(...args) { consulted[${index}] = 1; return inForce[${index}](scene, ...args); }`,
    );
    this.makeRules = new Function(
      'scene',
      'inForce',
      'consulted',
      `return { ${methods.join(',\n')} };`,
    ) as Readings['makeRules'];
    this.use(rulings);
  }

  use(rulings: Settings['rulings']): void {
    for (const [index, { readings }] of Object.values(this.game.rulings).entries()) {
      this.inForce[index] = readings[rulings[this.ids[index]]];
    }
  }

  /** A scene's `rules`. What claims and narration ask does not count as consulted. */
  rulesFor(scene: unknown, isPlay: boolean): Rules {
    return this.makeRules(scene, this.inForce, isPlay ? this.consulted : new Uint8Array(this.ids.length));
  }
}
