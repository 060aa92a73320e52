import { createActor } from 'xstate';
import { checkScope } from '../../engine/check/check.ts';
import { Referee } from '../../engine/model/referee.ts';
import { byId, resolveSettings } from '../../engine/model/settings.ts';
import { proveClaims } from '../../engine/prove/prove.ts';

/** The defaults, then each other reading alone, as `[name, rulings]`. */
export function everyReading(game) {
  const others = Object.entries(byId(game.rulings)).flatMap(([id, ruling]) =>
    Object.keys(ruling.readings)
      .filter((reading) => reading !== ruling.default)
      .map((reading) => [`${id}=${reading}`, { [id]: reading }]),
  );
  return [['the defaults', {}], ...others];
}

export const verdictsOf = (run) => Object.fromEntries(run.claims.map(({ id, verdict }) => [id, verdict]));

export const violatedIn = (run) => run.claims.filter(({ verdict }) => verdict === 'violated').map(({ id }) => id);

/** The result for one claim, on `tiny` unless the request names a scope. */
export async function checkClaim(game, claim, request = {}) {
  const run = await checkScope(game, { scope: 'tiny', ...request }, { claims: [claim] });
  return run.claims.find(({ id }) => id === claim);
}

/** Those of some violated claims for which a proof is found all the same. */
export async function wronglyProved(game, settings, violated) {
  const proofs = await proveClaims(game, settings, violated, { maxCases: 300_000 });
  return violated.filter((id) => proofs.get(id).verdict === 'proved');
}

/** The game with some guards or actions replaced, to seed a bug. */
export function withBug(game, { guards, actions }) {
  const { machine } = game;
  return {
    ...game,
    machine: { ...machine, guards: { ...machine.guards, ...guards }, actions: { ...machine.actions, ...actions } },
  };
}

/** A plain XState actor, at the start or at `request.from`. `play` throws if a move is refused. */
export function actorFor(game, request = {}) {
  const referee = new Referee(game, resolveSettings(game, request));
  const actor = createActor(referee.machine, request.from && { snapshot: referee.start() }).start();
  return {
    can: (event) => actor.getSnapshot().can(event),
    play(...events) {
      for (const event of events) {
        if (!actor.getSnapshot().can(event)) throw new Error(`Refused: ${JSON.stringify(event)}`);
        actor.send(event);
      }
      return this;
    },
    get state() {
      return actor.getSnapshot().value;
    },
    get table() {
      return actor.getSnapshot().context;
    },
    get legal() {
      return referee.legalEvents(actor.getSnapshot()).map(({ event }) => event);
    },
  };
}

/** A seeded die, as `Die` in the engine. */
export function seededDie(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
