import { type MessagePort, workerData } from 'node:worker_threads';
import { expanderFor, type SearchTask } from '../../engine/check/by-search.ts';
import type { Batch } from '../../engine/search/expander.ts';
import { findGame, loadGames } from '../cli/config.ts';

const { config, task, port } = workerData as { config: string | undefined; task: SearchTask; port: MessagePort };
const expander = expanderFor(findGame(await loadGames(config), task.game), task);

port.on('message', (batch: Batch) => port.postMessage(expander.expand(batch)));
port.postMessage('ready');
