import { byId } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';
import type { Rule } from './notes.ts';

/** The function of `ruling=reading`, or of a ruling's default. */
export function readingRule(game: Game, name: string): Rule | undefined {
  const [id, reading] = name.split('=');
  const ruling = byId(game.rulings)[id];
  return ruling?.readings[reading ?? ruling.default];
}

export function claimRule(game: Game, id: string): Rule | undefined {
  const claim = game.invariants.claims[id];
  return claim && 'test' in claim ? claim.test : undefined;
}
