import type { Model } from '../model/model.ts';
import { Search } from '../search/search.ts';

const NEARBY_STATES = 20_000;

/** Whether an ending can be reached from the state that a model shows, or undefined if a search could not tell. */
export function canFinishFromHere(model: Model, maxStates: number = NEARBY_STATES): boolean | undefined {
  const observer = {
    isSatisfied: false,
    state(): void {
      observer.isSatisfied ||= model.phase.ending !== undefined;
    },
    step(): void {},
    stuck(): void {},
    fault(): void {},
  };
  const end = new Search(model, observer, { maxStates }).runNow();
  if (observer.isSatisfied) return true;
  return end === 'complete' ? false : undefined;
}
