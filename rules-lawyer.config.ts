import { defineConfig } from './engine/spec/index.ts';
import { darkCults } from './games/dark-cults.ts';
import { doubledore } from './games/doubledore.ts';

export default defineConfig({ games: [doubledore, darkCults] });
