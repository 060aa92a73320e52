import { dialsOf, resolveSettings } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';
import type { ZoneMaker, ZoneOptions } from '../spec/zones.ts';
import { layOut } from '../table/layout.ts';
import { numberCards } from '../table/pack.ts';

const answers = new WeakMap<Game['machine']['table'], boolean>();

/** Whether some scope of a game has a zone that is not always open to all, or that is shuffled. */
export function hasHiddenZones(game: Game): boolean {
  const { table } = game.machine;
  const answer = answers.get(table) ?? Object.keys(table.scopes).some((scope) => hidesIn(game, scope));
  answers.set(table, answer);
  return answer;
}

function hidesIn(game: Game, scope: string): boolean {
  const { table } = game.machine;
  const settings = resolveSettings(game, { scope });
  const dials = dialsOf(game, settings);
  let hides = false;
  const note = ({ seenBy, shuffles }: ZoneOptions & { shuffles?: number } = {}): object => {
    hides ||= seenBy !== 'all' || Boolean(shuffles);
    return {};
  };
  const maker = { bag: note, pile: note, counter: note, marker: (_: unknown, options?: ZoneOptions) => note(options) };
  const cards = numberCards(table.cards(dials, settings.cards ?? []));
  layOut(table, { dials, cards, ruled: () => undefined as never }, maker as unknown as ZoneMaker);
  return hides;
}
