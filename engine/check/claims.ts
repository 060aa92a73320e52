import { lookUp } from '../model/settings.ts';
import { SpecError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { hasHiddenZones } from '../views/hidden.ts';

/** A game's own claim, or one that the verifier brings. */
export interface ClaimInfo {
  readonly id: string;
  readonly sentence: string;
  /** `sometimes` wants a witness and `remark` welcomes one. A `fault` is listed only when it is violated or named. */
  readonly kind: 'state' | 'step' | 'finish' | 'secrecy' | 'fault' | 'sometimes' | 'remark';
}

export const NO_STUCK_STATE = 'no-stuck-state';
export const CAN_ALWAYS_FINISH = 'can-always-finish';
export const EVERY_GAME_ENDS = 'every-game-ends';
export const ENDLESS_PLAY = 'endless-play';
export const SECRETS_KEPT = 'secrets-kept';

const FAULTS: readonly ClaimInfo[] = [
  { id: 'zones-in-bounds', kind: 'fault', sentence: 'No zone overflows, or gives what it does not hold.' },
  { id: 'moves-settle', kind: 'fault', sentence: 'What a move sets off comes to rest.' },
];
const SECRECY: ClaimInfo = {
  id: SECRETS_KEPT,
  kind: 'secrecy',
  sentence: "A seat's legal moves never depend on what it cannot see.",
};
const CAN_FINISH: readonly ClaimInfo[] = [
  { id: NO_STUCK_STATE, kind: 'state', sentence: 'Every unfinished game has a move.' },
  { id: CAN_ALWAYS_FINISH, kind: 'finish', sentence: 'An ending can be reached from every state.' },
];
const FINISHING: Record<Game['invariants']['finishing'], readonly ClaimInfo[]> = {
  certain: [...CAN_FINISH, { id: EVERY_GAME_ENDS, kind: 'finish', sentence: 'Play cannot go on for ever.' }],
  possible: [
    ...CAN_FINISH,
    { id: ENDLESS_PLAY, kind: 'remark', sentence: 'Play can go on for ever, which this game allows.' },
  ],
  unchecked: [],
};
const KINDS = {
  conserved: 'state',
  every: 'state',
  always: 'state',
  'each-seat': 'state',
  sometimes: 'sometimes',
  step: 'step',
  'some-step': 'sometimes',
} as const;

export function listClaims(game: Game): ClaimInfo[] {
  const { invariants } = game;
  expectWellFormed(game);
  const secrecy = invariants.secrets !== 'unchecked' && hasHiddenZones(game) ? [SECRECY] : [];
  const builtIn = [...FINISHING[invariants.finishing], ...secrecy, ...FAULTS];
  const own = Object.entries(invariants.claims).map(([id, { sentence, kind }]) => ({
    id,
    sentence,
    kind: KINDS[kind],
  }));
  const clash = builtIn.find(({ id }) => id in invariants.claims);
  if (clash)
    throw new SpecError(`${game.id}: ${clash.id} is a built-in claim, so the game cannot declare it.`, [clash.id]);
  return [...own, ...builtIn];
}

/** Specs run without a type check, and each of these slips would let a claim pass unexamined. */
function expectWellFormed({ id: game, invariants, machine }: Game): void {
  if (!Object.hasOwn(FINISHING, invariants.finishing))
    throw new SpecError(`${game}: finishing must be one of ${Object.keys(FINISHING).join(', ')}.`, ['finishing']);
  for (const [id, claim] of Object.entries(invariants.claims)) {
    if (!Object.hasOwn(KINDS, claim?.kind))
      throw new SpecError(`${game}: ${id} is not made with a word of claimsOf.`, [id]);
    if ('move' in claim && !Object.hasOwn(machine.moves, String(claim.move)))
      throw new SpecError(`${game}: the claim ${id} is about the move ${claim.move}, which the game does not have.`, [
        id,
      ]);
  }
}

/** The named claims, or with no names, all of them. */
export function selectClaims(game: Game, names: readonly string[] = []): ClaimInfo[] {
  const claims = listClaims(game);
  if (names.length === 0) return claims;
  const byId = Object.fromEntries(claims.map((claim) => [claim.id, claim]));
  return [...new Set(names.map((name) => lookUp(`claim of ${game.id}`, byId, name)[1]))];
}

/** Whether a game that triggers the claim is a witness, not a violation. */
export function wantsWitness({ kind }: ClaimInfo): boolean {
  return kind === 'sometimes' || kind === 'remark';
}
