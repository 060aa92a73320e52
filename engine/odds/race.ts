import { Model } from '../model/model.ts';
import { byId } from '../model/settings.ts';
import { type Trace, traceOf } from '../replay/trace.ts';
import { counted } from '../report/words.ts';
import { InputError } from '../spec/errors.ts';
import { explore, type Race } from './explore.ts';

/** A reading is suggested if a search of so many states under it meets no race. */
const TRIAL_STATES = 3000;

/** Best play was asked of a game in which speed matters. */
export class RaceError extends InputError {
  constructor(
    message: string,
    /** A shortest game to a position where two can act. */
    readonly trace: Trace,
  ) {
    super(message);
  }
}

/** One reading that seems to make the seats take turns, as `ruling=reading`. */
async function readingWithTurns({ game, settings }: Model, { moves }: Race): Promise<string | undefined> {
  for (const [id, { readings }] of Object.entries(byId(game.rulings))) {
    for (const reading of Object.keys(readings).filter((name) => name !== settings.rulings[id])) {
      const model = new Model(game, { ...settings, rulings: { ...settings.rulings, [id]: reading } });
      const trial = async (): Promise<boolean> => {
        model.start();
        for (const move of moves) {
          if (!model.playEvent(move)) return false;
          model.commit();
        }
        return !model.result && 'graph' in (await explore(model, { maxStates: TRIAL_STATES }, true));
      };
      // A reading that breaks the game is not one to suggest.
      if (await trial().catch(() => false)) return `${id}=${reading}`;
    }
  }
  return undefined;
}

export async function refusalOf(model: Model, race: Race): Promise<RaceError> {
  const names = race.seats.map((seat) => model.table.layout.seats[seat]?.name ?? 'chance').join(' and ');
  const reading = await readingWithTurns(model, race);
  return new RaceError(
    `Best play is not defined here: after ${counted(race.moves.length, 'move')}, ${names} can act at once, so it would ` +
      `depend on who is quicker. Use --play random${reading ? `, or try --ruling ${reading}` : ''}.`,
    traceOf(model.game, model.settings, race.moves),
  );
}
