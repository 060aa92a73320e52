import { wordFor } from '../replay/narrator.ts';
import { InputError } from '../spec/errors.ts';
import { wholeNumber } from '../spec/fields.ts';
import { PackedCounter } from '../table/counter.ts';
import { type Label, labelOf } from '../table/labels.ts';
import type { PackedMarker } from '../table/marker.ts';
import { Names } from './names.ts';

function spellingsOf(value: unknown): string[] {
  const label = labelOf(value);
  const others = label === null ? ['null', ''] : ((value as { aliases?: readonly string[] }).aliases ?? []);
  return [wordFor(label), String(label), ...others];
}

/** The value of a counter or marker that a person means. */
export function valueFor(zone: PackedCounter | PackedMarker<unknown>, typed: string): Label {
  if (zone instanceof PackedCounter) {
    const field = wholeNumber(zone.min, zone.max, zone.name);
    const value = field.parse(typed);
    if (value === undefined)
      throw new InputError(`${zone.name} cannot be ${JSON.stringify(typed)}. It must be ${field.accepts}.`);
    return value;
  }
  const indexes = new Names([...zone.values.keys()], (index) => spellingsOf(zone.values[index]));
  return labelOf(zone.values[indexes.get(`value of ${zone.name}`, typed)]);
}
