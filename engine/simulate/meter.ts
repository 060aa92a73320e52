import { SpecError } from '../spec/errors.ts';
import type { AnyTypes } from '../spec/game.ts';
import type { Measure, Sample } from '../spec/study.ts';
import { bump, emptyMeasureTally, type MeasureTally } from './tally.ts';

/** Takes one measure's samples, game by game. */
export class Meter<Kind extends Measure<AnyTypes> = Measure<AnyTypes>> {
  readonly tally: MeasureTally = emptyMeasureTally();
  private total = 0;
  private cases = 0;

  constructor(
    readonly id: string,
    readonly measure: Kind,
  ) {}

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

type WhatIfMeasure = Extract<Measure<AnyTypes>, { kind: 'what-if' }>;

/** Samples a choice before it is made. */
export type WhatIfMeter = Meter<WhatIfMeasure>;
/** Samples a move once it is made. */
export type MoveMeter = Meter<Exclude<Measure<AnyTypes>, WhatIfMeasure | { kind: 'at-end' }>>;

export const isWhatIf = (meter: Meter): meter is WhatIfMeter => meter.measure.kind === 'what-if';
export const isOfMoves = (meter: Meter): meter is MoveMeter => meter.measure.kind !== 'at-end' && !isWhatIf(meter);
