import { defineConfig } from './engine/spec/index.ts';
import { doubledore } from './games/doubledore.ts';

export default defineConfig({ games: [doubledore] });
