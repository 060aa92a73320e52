import { defineConfig } from '../../engine/spec/index.ts';
import { mirrorRace } from './mirror-race.ts';

export default defineConfig({ games: [mirrorRace] });
