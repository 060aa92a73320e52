import type { StateValue } from 'xstate';
import { Playhouse } from '../model/playhouse.ts';
import { Referee } from '../model/referee.ts';
import { type Position, resolveSettings, type Settings, type SettingsRequest } from '../model/settings.ts';
import { Narrator } from '../replay/narrator.ts';
import { InputError, SpecError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { PlayFault } from '../table/faults.ts';
import type { TableJson } from '../table/packed-table.ts';
import { breachesOf, refusalOf } from './examine.ts';
import type { PositionFile } from './file.ts';
import { impossible } from './impossible.ts';
import { layTable } from './lay-table.ts';
import { readingsNeeded } from './refusal.ts';
import { describeState, pathsIn, stateNamed, valuesWith } from './states.ts';

const MAX_LISTED_STATES = 12;

/** A position file made whole. */
export interface ReadPosition {
  /** The request with the file's scope, dials, rulings and position added. */
  readonly request: SettingsRequest;
  /** They start from the position. What the rules then do by themselves is left to the readings in force. */
  readonly settings: Settings & { readonly from: Position };
  /** Where the unnamed cards went, and whatever else was supplied or follows at once. */
  readonly notes: readonly string[];
}

/** How play would go on from one state. */
interface Trial {
  readonly state: StateValue;
  readonly refusal?: string;
  /** Whether play waits for a move in this very state. */
  readonly waits?: boolean;
  readonly example?: string;
  readonly notes?: readonly string[];
}

/** The request with what a file says of scope, dials and rulings beneath it. A house replaces the file's rulings. */
function withFileSettings(file: PositionFile, request: SettingsRequest): SettingsRequest {
  return {
    ...request,
    from: undefined,
    scope: request.scope ?? file.scope ?? 'printed',
    dials: { ...file.dials, ...request.dials },
    rulings: { ...(request.house === undefined && file.rulings), ...request.rulings },
  };
}

/** Completes and checks a position. Throws an `InputError` that says why it is unclear or impossible. */
export function readPosition(game: Game, file: PositionFile, asked: SettingsRequest = {}): ReadPosition {
  const request = withFileSettings(file, asked);
  const settings = resolveSettings(game, request);
  const house = new Playhouse(game, settings);
  const { table, notes } = layTable(house, file);
  const { root } = game.machine.chart;
  const { at = (_path, check) => check() } = file;
  const named = at(['state'], () => pathsIn(file.state).map((path) => stateNamed(root, path)));
  const resumed = game.positions?.resume?.(house.overview).map((path) => stateNamed(root, path));
  const trials = valuesWith(root, named, resumed ?? []).map((state) => tryState(game, settings, table, state));
  const trial = trials.length === 1 ? trials[0] : onlyFit(game, trials);
  if (trial.refusal) throw impossible(trial.refusal);
  const from = { state: trial.state, table };
  return { request: { ...request, from }, settings: { ...settings, from }, notes: [...notes, ...(trial.notes ?? [])] };
}

function tryState(game: Game, settings: Settings, table: TableJson, state: StateValue): Trial {
  const referee = new Referee(game, { ...settings, from: { state, table } });
  const narrator = new Narrator(referee);
  try {
    const snapshot = referee.start();
    const isAtRest = referee.transitions.length === 0;
    const changes = narrator.changesSince(table, snapshot.context);
    const breaches = breachesOf(referee);
    const refusal = breaches.find(({ rulesOut }) => rulesOut)?.text ?? refusalOf(referee);
    if (refusal) return { state, refusal };
    const [move] = referee.legalEvents(snapshot);
    const needs = move ? readingsNeeded(referee, move.event) : [];
    if (needs.length > 0) return { state, refusal: `play stands there only under ${needs.join(' or ')}.` };
    const notes = [
      ...(changes.length > 0 ? [`Before anyone moves, the rules do this: ${changes.join('; ')}.`] : []),
      ...breaches.map(({ text }) => `The position may be impossible: ${text}`),
    ];
    return {
      state,
      notes,
      waits: isAtRest && move !== undefined,
      example: move && narrator.describe(snapshot, move.event),
    };
  } catch (error) {
    if (!(error instanceof PlayFault || error instanceof SpecError)) throw error;
    return {
      state,
      refusal: `the rules make no sense of it in ${describeState(game.machine.chart.root, state)}. ${error.message}`,
    };
  }
}

/** The one state in which the table waits for a move. */
function onlyFit(game: Game, trials: readonly Trial[]): Trial {
  const possible = trials.filter(({ refusal }) => !refusal);
  const waiting = possible.filter(({ waits }) => waits);
  const fitting = waiting.length > 0 ? waiting : possible;
  if (fitting.length <= 1) return fitting[0] ?? trials[trials.length - 1];
  const options = fitting.slice(0, MAX_LISTED_STATES).map(({ state, example }) => {
    const name = `"state: ${describeState(game.machine.chart.root, state)}"`;
    return example ? `${name} (as in: ${example})` : name;
  });
  const more = fitting.length > options.length ? `; and ${fitting.length - options.length} more` : '';
  throw new InputError(`The table does not show where play stands. Add one of: ${options.join('; ')}${more}.`);
}
