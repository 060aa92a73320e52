import type { Model, StepVisitor } from '../model/model.ts';
import { dialsOf } from '../model/settings.ts';
import { compare, Row } from '../search/row.ts';
import { SpecError } from '../spec/errors.ts';
import type { Symmetry } from '../spec/table.ts';
import { type Codec, compileCodec } from '../table/codec.ts';
import { closureOf } from './group.ts';
import { Mirror } from './mirror.ts';

/** The symmetries that a game declares for these settings. */
export function symmetriesOf({ game, settings }: Pick<Model, 'game' | 'settings'>): readonly Symmetry[] {
  const declared = game.machine.table.symmetries?.(dialsOf(game, settings)) ?? [];
  const inForce = Object.entries(settings.rulings).map((pair) => pair.join('='));
  return declared.filter(({ unless = [] }) => !unless.some((reading) => inForce.includes(reading)));
}

/**
 * Lets a search keep one state of each set of mirror images. Nothing is taken on trust: every image of every kept
 * state is played too, and its moves must be the images of that state's moves.
 */
export class Reduction {
  private readonly symmetries: readonly Symmetry[];
  /** With each, its images of the states that the kept one leads to. */
  private readonly mirrors: readonly { mirror: Mirror; expected: Row }[];
  private readonly codec: Codec;
  private readonly width: number;
  /** The kept state, then its distinct images. */
  private readonly images: Row;
  /** By distinct image, where it should lead. */
  private readonly expectations: Row[] = [];
  /** Where the image that is being played does lead. */
  private readonly found: Row;
  private watcher: StepVisitor | undefined = undefined;
  private readonly appliesIn: boolean[] = [];
  /** Whether a move since the last check has led to a state that is excepted. */
  private metException = false;

  constructor(private readonly model: Model) {
    const image = model.spareTable();
    this.symmetries = symmetriesOf(model);
    this.codec = compileCodec(image, image);
    this.width = this.codec.width;
    const kept = this.symmetries.flatMap(({ keeps = [] }) => keeps);
    this.mirrors = closureOf(this.symmetries).map((renaming) => ({
      mirror: new Mirror(model, image, renaming, kept),
      expected: new Row(this.width),
    }));
    this.images = new Row(this.width);
    this.found = new Row(this.width);
  }

  /** Packs the least of the state that the model shows and its images. */
  packLeast(words: Int32Array, offset: number): void {
    const { width } = this;
    this.model.pack(words, offset);
    if (!this.applies()) return;
    for (const { mirror, expected } of this.mirrors) {
      this.packImage(mirror, expected);
      if (compare(expected.words, expected.end, words, offset, width) >= 0) continue;
      for (let word = 0; word < width; word++) words[offset + word] = expected.words[expected.end + word];
    }
  }

  /** Follows the `packLeast` of each state that the kept one leads to, for `checkImages`. */
  noteMove(): void {
    if (this.applies()) for (const { expected } of this.mirrors) expected.keep();
    else this.metException = true;
  }

  /** For a kept state whose moves the search does not make. */
  noteMoves(): void {
    const words = new Int32Array(this.width);
    const step = (): void => {
      this.packLeast(words, 0);
      this.noteMove();
    };
    this.model.expand({ step, fault() {} });
  }

  /** Loads and plays each other image of the kept state, which the model shows. `visit` is called as each is loaded. */
  checkImages(visit: () => void, watcher: StepVisitor): void {
    const { model, images, found, width } = this;
    const isOver = model.phase.ending !== undefined;
    const count = this.applies() ? this.packImages() : 0;
    this.watcher = watcher;
    for (let index = 0; index < count; index++) {
      const expected = this.expectations[index];
      model.load(images.words, (index + 1) * width);
      visit();
      found.end = 0;
      model.expand(this.finder);
      if (this.metException) throw this.falseSymmetry('play comes back to a state that it excepts');
      const isAlike =
        this.applies() &&
        isOver === (model.phase.ending !== undefined) &&
        found.covers(expected) &&
        expected.covers(found);
      if (!isAlike) throw this.falseSymmetry();
    }
    this.metException = false;
    for (const { expected } of this.mirrors) expected.end = 0;
  }

  private readonly finder: StepVisitor = {
    step: (weight, isFirst) => {
      this.metException ||= !this.applies();
      this.model.pack(this.found.words, this.found.end);
      this.found.keep();
      this.watcher?.step(weight, isFirst);
    },
    fault: (fault) => this.watcher?.fault(fault),
  };

  private applies(): boolean {
    const { index, active } = this.model.phase;
    this.appliesIn[index] ??= !this.symmetries.some(({ except = [] }) =>
      active.some(({ key }) => except.includes(key)),
    );
    return this.appliesIn[index];
  }

  /** Fills `images` and `expectations`, and counts the distinct images. */
  private packImages(): number {
    const { images } = this;
    let count = 0;
    images.end = 0;
    this.model.pack(images.words, 0);
    images.keep();
    for (const { mirror, expected } of this.mirrors) {
      this.packImage(mirror, images);
      if (images.has(images.words, images.end)) continue;
      images.keep();
      this.expectations[count++] = expected;
    }
    return count;
  }

  private packImage(mirror: Mirror, { words, end }: Row): void {
    mirror.reflect();
    this.codec.pack(words, end);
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
