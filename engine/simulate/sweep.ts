import { byId, lookUp } from '../model/settings.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import type { Simulation } from './summary.ts';

const MAX_POINTS = 200;

/** One dial or ruling, and the values to give it. */
export interface SweepPlan {
  readonly id: string;
  readonly kind: 'dial' | 'ruling';
  readonly values: readonly string[];
}

export interface Sweep {
  readonly game: string;
  readonly sweep: string;
  readonly complete: boolean;
  readonly points: readonly (Simulation & { readonly value: string })[];
}

/** Reads `2,3,5` or `2..6`. Values with commas of their own are parted by semicolons. */
function valuesIn(text: string): string[] {
  return text.split(text.includes(';') ? ';' : ',').flatMap((part) => {
    const [, from, to] = /^\s*(-?\d+)\s*\.\.\s*(-?\d+)\s*$/.exec(part)?.map(Number) ?? [];
    if (from === undefined) return [part.trim()];
    if (to < from) throw new InputError(`The range ${part} must run upwards.`);
    return Array.from({ length: Math.min(to - from, MAX_POINTS) + 1 }, (_, step) => String(from + step));
  });
}

/** Plans `id=values`, or a ruling's id alone for all its readings. */
export function planSweep(game: Game, typed: string): SweepPlan {
  const [, name, list] = /^([^=]*)(?:=(.*))?$/s.exec(typed) as RegExpExecArray;
  const rulings = byId(game.rulings);
  const [id] = lookUp(`dial or ruling of ${game.id}`, { ...byId(game.machine.table.dials), ...rulings }, name);
  const kind = Object.hasOwn(rulings, id) ? 'ruling' : 'dial';
  if (list === undefined && kind === 'dial')
    throw new InputError(`Say which values of ${id} to try, as in ${id}=2,4,8 or ${id}=2..6.`);
  const values = [...new Set(list === undefined ? Object.keys(rulings[id].readings) : valuesIn(list))];
  if (values.length > MAX_POINTS) throw new InputError(`A sweep may have at most ${MAX_POINTS} values.`);
  return { id, kind, values };
}
