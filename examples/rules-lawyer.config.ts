import { defineConfig } from 'rules-lawyer';
import { connectFour } from './connect-four.ts';
import { crazyEights } from './crazy-eights/game.ts';
import { pig } from './pig.ts';
import { shutTheBox } from './shut-the-box.ts';
import { ticTacToe } from './tic-tac-toe.ts';

export default defineConfig({ games: [crazyEights, ticTacToe, connectFour, shutTheBox, pig] });
