import type { Marker, ZoneOptions } from '../../spec/zones.ts';
import { labelOf } from '../../table/labels.ts';
import { bitOf, maskOf } from '../mask.ts';
import { Pick, type Side } from '../variables.ts';
import { type Backing, OpenZone } from './zone.ts';

export class OpenMarker<Value> extends OpenZone implements Marker<Value> {
  readonly pick: Pick;

  constructor(
    backing: Backing,
    side: Side,
    private readonly values: readonly Value[],
    options: ZoneOptions,
    twin?: OpenMarker<Value>,
  ) {
    super(backing, side, options);
    this.pick = twin?.pick ?? new Pick(backing.facts, values.length);
  }

  get value(): Value {
    return this.values[this.pick.value(this.side)];
  }

  is(value: Value): boolean {
    return this.pick.isIn(
      this.side,
      maskOf(this.values, (other) => other === value),
    );
  }

  set(value: Value): void {
    this.expectWritable();
    const index = this.values.indexOf(value);
    if (index < 0) this.cases.fault();
    this.pick.set(bitOf(index));
  }

  describe(): string[] {
    const names = this.values.map((value) => String(labelOf(value) ?? 'unset'));
    return this.pick.describe(names).map((words) => `${this.name} is ${words}`);
  }
}
