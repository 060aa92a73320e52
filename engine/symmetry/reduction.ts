import type { Model, StepVisitor } from '../model/model.ts';
import { dialsOf } from '../model/settings.ts';
import { SpecError } from '../spec/errors.ts';
import type { Symmetry } from '../spec/table.ts';
import { type Codec, compileCodec } from '../table/codec.ts';
import { closureOf, inverseOf } from './group.ts';
import { Mirror } from './mirror.ts';

/** The symmetries that a game declares for these settings. */
export function symmetriesOf({ game, settings }: Pick<Model, 'game' | 'settings'>): readonly Symmetry[] {
  const declared = game.machine.table.symmetries?.(dialsOf(game, settings)) ?? [];
  const inForce = Object.entries(settings.rulings).map((pair) => pair.join('='));
  return declared.filter(({ unless = [] }) => !unless.some((reading) => inForce.includes(reading)));
}

function compare(
  left: ArrayLike<number>,
  leftAt: number,
  right: ArrayLike<number>,
  rightAt: number,
  width: number,
): number {
  for (let word = 0; word < width; word++) {
    if (left[leftAt + word] !== right[rightAt + word]) return left[leftAt + word] - right[rightAt + word];
  }
  return 0;
}

/**
 * Lets a search keep one state of each set of mirror images. Nothing is taken on trust: every image of every kept
 * state is played too, and its moves must be the images of that state's moves.
 */
export class Reduction {
  private readonly symmetries: readonly Symmetry[];
  private readonly mirrors: readonly { forth: Mirror; back: Mirror }[];
  private readonly codec: Codec;
  private readonly width: number;
  private readonly candidate: Int32Array;
  /** The kept state, then its distinct images. */
  private readonly images: Int32Array;
  private readonly appliesIn: boolean[] = [];

  constructor(private readonly model: Model) {
    const image = model.spareTable();
    this.symmetries = symmetriesOf(model);
    const kept = this.symmetries.flatMap(({ keeps = [] }) => keeps);
    this.mirrors = closureOf(this.symmetries).map((renaming) => ({
      forth: new Mirror(model, image, renaming, kept),
      back: new Mirror(model, image, inverseOf(renaming), kept),
    }));
    this.codec = compileCodec(image, image);
    this.width = this.codec.width;
    this.candidate = new Int32Array(this.width);
    this.images = new Int32Array(this.width * (this.mirrors.length + 1));
  }

  /** Packs the least of the state that the model shows and its images. */
  packLeast(words: Int32Array, offset: number): void {
    const { candidate, width } = this;
    this.model.pack(words, offset);
    if (!this.applies()) return;
    for (const { forth } of this.mirrors) {
      this.packImage(forth, candidate, 0);
      if (compare(candidate, 0, words, offset, width) < 0) words.set(candidate, offset);
    }
  }

  /** Loads and plays each other image of the state that the model shows. `visit` is called as each is loaded. */
  checkImages(visit: () => void, watcher: StepVisitor): void {
    const { model, images, width } = this;
    if (!this.applies()) return;
    model.pack(images, 0);
    const backs: Mirror[] = [];
    for (const { forth, back } of this.mirrors) {
      const at = (backs.length + 1) * width;
      this.packImage(forth, images, at);
      let isNew = true;
      for (let other = 0; other < at; other += width) isNew &&= compare(images, other, images, at, width) !== 0;
      if (isNew) backs.push(back);
    }
    const isOver = model.phase.ending !== undefined;
    const expected = backs.length > 0 ? this.successors(undefined, undefined) : [];
    for (const [index, back] of backs.entries()) {
      model.load(images, (index + 1) * width);
      visit();
      const found = this.successors(back, watcher);
      const isAlike =
        this.applies() &&
        isOver === (model.phase.ending !== undefined) &&
        this.covers(found, expected) &&
        this.covers(expected, found);
      if (!isAlike) throw this.falseSymmetry();
    }
  }

  private applies(): boolean {
    const { index, active } = this.model.phase;
    this.appliesIn[index] ??= !this.symmetries.some(({ except = [] }) =>
      active.some(({ key }) => except.includes(key)),
    );
    return this.appliesIn[index];
  }

  private packImage(mirror: Mirror, words: Int32Array, offset: number): void {
    mirror.reflect();
    this.codec.pack(words, offset);
  }

  /** The packed states that the loaded one leads to, one after another, as seen in a mirror. */
  private successors(mirror: Mirror | undefined, watcher: StepVisitor | undefined): number[] {
    const { model, candidate, width } = this;
    const words: number[] = [];
    model.expand({
      step: (weight, isFirst) => {
        if (!this.applies()) throw this.falseSymmetry('play comes back to a state that it excepts');
        if (mirror) this.packImage(mirror, candidate, 0);
        else model.pack(candidate, 0);
        for (let word = 0; word < width; word++) words.push(candidate[word]);
        watcher?.step(weight, isFirst);
      },
      fault: (fault) => watcher?.fault(fault),
    });
    return words;
  }

  private covers(whole: readonly number[], part: readonly number[]): boolean {
    const { width } = this;
    for (let at = 0; at < part.length; at += width) {
      let other = 0;
      while (other < whole.length && compare(whole, other, part, at, width) !== 0) other += width;
      if (other === whole.length) return false;
    }
    return true;
  }

  private falseSymmetry(cause = 'a position and its mirror image play differently'): SpecError {
    const names = this.symmetries.map(({ name }) => `"${name}"`).join(' and ');
    const table = Object.entries(this.model.table.read()).filter(
      ([, label]) => String(label ?? '') !== '' && label !== false,
    );
    return new SpecError(
      `${this.model.game.id}: the symmetry ${names} is false, as ${cause}: ${JSON.stringify({ state: this.model.phase.value, ...Object.fromEntries(table) })}. Mend it, or check with --no-symmetry.`,
      ['symmetries'],
    );
  }
}
