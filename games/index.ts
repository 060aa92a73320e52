/**
 * The games that come with the package.
 * @module rules-lawyer/games
 */
export { darkCults } from './dark-cults.ts';
export { doodleDuel } from './doodle-duel.ts';
export { doubledore } from './doubledore.ts';
export { dungeonDaycare } from './dungeon-daycare.ts';
