import type { Game } from '../spec/game.ts';
import { Model } from './model.ts';
import type { Settings } from './settings.ts';

let spare: { readonly key: string; readonly model: Model } | undefined;

/**
 * Lends a model to some work, and keeps it for the next with these settings. Each new model brings generated code
 * that starts cold, and slows the rules that it shares with the others.
 */
export async function withModel<Result>(
  game: Game,
  settings: Settings,
  work: (model: Model) => Result | Promise<Result>,
): Promise<Result> {
  const key = JSON.stringify(settings);
  const model = spare?.model.game === game && spare.key === key ? spare.model : new Model(game, settings);
  spare = undefined;
  model.forgetCoverage();
  const result = await work(model);
  spare = { key, model };
  return result;
}
