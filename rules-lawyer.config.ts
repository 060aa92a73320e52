import { defineConfig } from './engine/spec/index.ts';
import { darkCults } from './games/dark-cults.ts';
import { doubledore } from './games/doubledore.ts';
import { dungeonDaycare } from './games/dungeon-daycare.ts';

export default defineConfig({ games: [doubledore, darkCults, dungeonDaycare] });
