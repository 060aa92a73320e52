import { SpecError } from '../spec/errors.ts';
import type { AnyTypes } from '../spec/game.ts';
import type { StepScene } from '../spec/scene.ts';
import type { Measure, Sample } from '../spec/study.ts';
import { bump, emptyMeasureTally, type MeasureTally } from './tally.ts';

/** Takes one measure's samples, game by game. */
export class Meter {
  readonly tally: MeasureTally = emptyMeasureTally();
  private total = 0;
  private cases = 0;

  constructor(
    readonly id: string,
    readonly measure: Measure<AnyTypes>,
  ) {}

  /** Whether it takes a sample after each move of this type. */
  watches(type: string): boolean {
    const { measure } = this;
    return measure.kind !== 'at-end' && measure.kind !== 'what-if' && (measure.move ?? type) === type;
  }

  /** Samples a move that it `watches`. */
  sample(step: StepScene<AnyTypes>): void {
    if (this.measure.kind !== 'what-if') this.add(this.measure.sample(step));
  }

  add(sample: Sample): void {
    if (typeof sample === 'object') for (const one of sample) this.addCase(one);
    else if (sample !== undefined) this.addCase(sample);
  }

  private addCase(sample: number | boolean): void {
    if (typeof sample !== 'boolean' && !Number.isSafeInteger(sample))
      throw new SpecError(`The measure ${this.id} gave ${sample}, which is not a whole number, or yes or no.`, [
        this.id,
      ]);
    this.total += Number(sample);
    this.cases++;
    if (this.measure.kind !== 'per-game') bump(this.tally.values, typeof sample === 'number' ? sample : `${sample}`);
  }

  endGame(): void {
    const { sums, values } = this.tally;
    const isPerGame = this.measure.kind === 'per-game';
    const x = this.total;
    const n = isPerGame ? 1 : this.cases;
    if (isPerGame) bump(values, x);
    sums.x += x;
    sums.n += n;
    sums.xx += x * x;
    sums.xn += x * n;
    sums.nn += n * n;
    this.total = 0;
    this.cases = 0;
  }
}
