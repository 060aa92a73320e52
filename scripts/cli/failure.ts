import { InputError, SpecError } from '../../engine/spec/errors.ts';
import { placeInStack, placesOfTrail } from './spec-places.ts';

/** A refusal may quote what was typed, and that may be the URL of a queue. */
export function withoutLogins(text: string): string {
  return text.replace(/(rediss?:\/\/).*@/gi, '$1');
}

/** One line for any error. A fault in a spec is placed at the spec's own file and line. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return `error: ${String(error)}`;
  const message = withoutLogins(error.message).replace(/\s*\n\s*/g, ' ');
  if (error instanceof InputError) return `error: ${message}`;
  const trail = error instanceof SpecError ? error.trail : [];
  const place = trail.length > 0 ? placesOfTrail(trail).join(' or ') : placeInStack(error.stack ?? '');
  return `error: ${message}${place ? ` (at ${place})` : ''}`;
}
