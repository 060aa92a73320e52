import type { Settings } from '../model/settings.ts';

/** The readings, by ruling, in which one combination departs from the settings. */
export type Combination = Settings['rulings'];

export function wordsOf(readings: Combination): string[] {
  return Object.entries(readings).map((pair) => pair.join('='));
}

export function settingsUnder(settings: Settings, readings: Combination): Settings {
  return { ...settings, rulings: { ...settings.rulings, ...readings } };
}

/** Throws an error of the rules again, naming the combination that caused it. */
export function rethrowUnder(readings: Combination, error: unknown): never {
  const words = wordsOf(readings);
  if (error instanceof Error && words.length > 0) error.message = `Under ${words.join(', ')}: ${error.message}`;
  throw error;
}
