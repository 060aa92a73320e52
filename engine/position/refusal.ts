import type { AnyMachineSnapshot } from 'xstate';
import { ask, bindCall, type Call } from '../chart/decision-tree.ts';
import type { StateInfo, TransitionInfo } from '../chart/wiring.ts';
import { isAllowedUnder } from '../check/coverage.ts';
import { moverOf } from '../model/offers.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import type { Referee } from '../model/referee.ts';
import { idOf } from '../spec/ids.ts';

/** A move that so many guards bar at once is put down to none of them. */
const MAX_BLAMED_GUARDS = 4;
/** Past this many clauses for the moves that are due, those of the whole phase are cited in their place. */
const MAX_CITED = 3;

/** Why a move is not legal, and the clauses behind that. */
export interface Refusal {
  readonly reasons: readonly string[];
  readonly clauses: readonly string[];
}

/** `mayCast` and `END_TURN` as a player would say them. */
export function inWords(name: string): string {
  return (name === name.toUpperCase() ? name.toLowerCase() : idOf(name)).replace(/[-_]/g, ' ').trim();
}

function activeFor({ phase }: Referee, seat: number | undefined): StateInfo[] {
  return phase.active.filter((state) => state.path !== '' && (seat === undefined || (state.seat ?? seat) === seat));
}

/** The transitions by which the active states handle a seat's moves. */
function handlers(referee: Referee, seat: number | undefined): TransitionInfo[] {
  const active = [referee.phase.active[0], ...activeFor(referee, seat)];
  return referee.chart.wiring.transitions.filter(({ isMove, source }) => isMove && active.includes(source));
}

/** The readings of which a move needs one, if none of them is in force. */
export function readingsNeeded(referee: Referee, { type, seat }: MoveEvent): string[] {
  const own = handlers(referee, seat).filter(({ trigger }) => trigger === type);
  if (own.some((transition) => isAllowedUnder(transition, referee.settings.rulings))) return [];
  return [...new Set(own.flatMap(({ meta }) => meta.under ?? []))];
}

/** The clauses of some transitions, after those of the states that they leave. */
export function clausesOf(transitions: readonly TransitionInfo[]): string[] {
  const sources = transitions.filter(({ isMove, source }) => isMove && source.path !== '').map(({ source }) => source);
  return [...new Set([...sources, ...transitions].flatMap(({ meta }) => meta.clauses ?? []))];
}

/** Why the game does not offer a move at all. `mismatch` is the reason if it offers that seat others of the type. */
export function refusalToOffer(referee: Referee, { type, seat }: MoveEvent, mismatch: string | undefined): Refusal {
  const { game, chart, phase, table } = referee;
  if (phase.ending !== undefined) return { reasons: ['The game is over.'], clauses: [] };
  const { seatNames } = table.pack;
  const who = seat === undefined ? 'Nobody can' : `${seatNames[seat]} cannot`;
  const mover = moverOf(game, chart, type)?.(referee);
  if (seat !== undefined && mover !== undefined && mover !== seat)
    return { reasons: [`It is ${seatNames[mover]}'s move, not ${seatNames[seat]}'s.`], clauses: [] };
  const active = activeFor(referee, seat);
  const leaves = active.filter(({ path }) => !active.some((other) => other.path.startsWith(`${path}.`)));
  const stated = leaves.flatMap(({ meta }) => meta.clauses ?? []);
  const handling = handlers(referee, seat);
  const own = handling.filter(({ trigger }) => trigger === type);
  if (own.length > 0)
    return {
      reasons: [mismatch ?? `${who} ${inWords(type)}: there is nothing to choose or turn up.`],
      clauses: stated.length > 0 ? stated : clausesOf(own),
    };
  const around = active.findLast(({ meta }) => meta.clauses)?.meta.clauses ?? [];
  const ofMoves = clausesOf(handling.filter(({ source }) => leaves.includes(source)));
  return {
    reasons: [
      `${who} ${inWords(type)} now: play stands at "${leaves.map(({ key }) => inWords(key)).join('" and "')}".`,
    ],
    clauses:
      [stated, ofMoves.length > MAX_CITED ? around : ofMoves, ofMoves].find(({ length }) => length > 0) ?? around,
  };
}

/** Why the statechart's guards bar a move that the game offers. */
export function refusalByGuards(referee: Referee, snapshot: AnyMachineSnapshot, event: MoveEvent): Refusal {
  referee.isLegal(referee.show(snapshot), event);
  const blamed = guardsAtFault(referee, event);
  const own = handlers(referee, event.seat).filter(({ trigger }) => trigger === event.type);
  const barred = own.filter(({ guardNames }) => blamed.some(({ name }) => guardNames.includes(name)));
  return {
    reasons: blamed.length > 0 ? blamed.map((call) => objectionOf(referee, call)) : ['The rules forbid it here.'],
    clauses: clausesOf(barred.length > 0 ? barred : own),
  };
}

function objectionOf(referee: Referee, call: Call): string {
  const { game, settings, onlookers } = referee;
  const { name, me } = call;
  const objection = game.positions?.objections?.[name];
  if (objection) return objection(onlookers[me === 'turn' ? referee.inTurn() : me]);
  if (Object.hasOwn(game.rulings, name)) return game.rulings[name].meanings[settings.rulings[idOf(name)]];
  return `The condition "${inWords(name)}" ${ask(referee, call) ? 'bars it' : 'is not met'}.`;
}

/** The fewest guards whose other answer would make the current move legal. */
function guardsAtFault(referee: Referee, event: MoveEvent): Call[] {
  let reversed: Call[] = [];
  let asked: Call[] = [];
  const isAmong = (calls: readonly Call[], { name, me }: Call): boolean =>
    calls.some((call) => call.name === name && call.me === me);
  const machine = referee.chart.wiring.machineFor(() => ({}), {
    offers: () => true,
    isUnderway: () => false,
    guard(name, me) {
      const call = bindCall(referee.game.machine.guards, name, me, event.seat);
      try {
        const answer = ask(referee, call);
        if (!isAmong([...asked, ...reversed], call)) asked.push(call);
        return answer !== isAmong(reversed, call);
      } catch {
        // Past a reversed guard, the next may make no sense of the table.
        return false;
      }
    },
    act: () => ({}),
    took() {},
  });
  const snapshot = machine.resolveState({ value: referee.phase.value, context: {} });
  const queue: Call[][] = [[]];
  for (reversed of queue) {
    asked = [];
    if (snapshot.can(event)) return reversed;
    if (reversed.length < MAX_BLAMED_GUARDS) queue.push(...asked.map((call) => [...reversed, call]));
  }
  return [];
}
