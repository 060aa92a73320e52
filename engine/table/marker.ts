import { SpecError, unknownName } from '../spec/errors.ts';
import type { Marker, ZoneOptions } from '../spec/zones.ts';
import { type Label, labelOf, sameLabel } from './labels.ts';
import { bitsFor, type Memory, type Scalar } from './memory.ts';
import { DeclaredZone } from './zone.ts';

export class PackedMarker<Value> extends DeclaredZone implements Marker<Value>, Scalar {
  readonly bits: number;
  head = 0;
  private knownLabels: readonly Label[] | undefined = undefined;

  constructor(
    private readonly memory: Memory,
    readonly values: readonly Value[],
    options: ZoneOptions,
  ) {
    super(options);
    if (values.length === 0) throw new SpecError('A marker needs at least one value.');
    this.bits = bitsFor(values.length - 1);
  }

  get value(): Value {
    return this.values[this.head];
  }

  is(value: Value): boolean {
    return this.value === value;
  }

  set(value: Value): void {
    const { values } = this;
    let index = 0;
    while (index < values.length && values[index] !== value) index++;
    if (index === values.length) throw new SpecError(`${this.name} has no value ${JSON.stringify(labelOf(value))}.`);
    this.memory.expectWritable();
    this.head = index;
  }

  private get labels(): readonly Label[] {
    this.knownLabels ??= this.values.map(labelOf);
    return this.knownLabels;
  }

  read(): Label {
    return this.labels[this.head];
  }

  write(label: Label = this.labels[0]): void {
    const { labels } = this;
    const index = labels.findIndex((valid) => sameLabel(valid, label));
    if (index < 0) throw unknownName(`value of ${this.name}`, String(label), labels.map(String));
    this.head = index;
  }
}
