import { defineConfig } from './engine/spec/index.ts';
import { darkCults } from './games/dark-cults.ts';
import { doodleDuel } from './games/doodle-duel.ts';
import { doubledore } from './games/doubledore.ts';
import { dungeonDaycare } from './games/dungeon-daycare.ts';

export default defineConfig({ games: [doubledore, doodleDuel, dungeonDaycare, darkCults] });
