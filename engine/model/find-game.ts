import type { Game } from '../spec/game.ts';
import { lookUp } from './settings.ts';

export function findGame(games: readonly Game[], name: string): Game {
  return lookUp('game', Object.fromEntries(games.map((game) => [game.id, game])), name)[1];
}
