import { defineConfig } from 'rules-lawyer';
import { game } from './game.ts';

export default defineConfig({ games: [game] });
