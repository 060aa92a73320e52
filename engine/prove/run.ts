import { type CheckOptions, type ClaimResult, checkSettings, type Run } from '../check/check.ts';
import { listClaims, selectClaims } from '../check/claims.ts';
import type { Settings } from '../model/settings.ts';
import { notRepeatable } from '../search/repeatable.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { isProvable, type Proof, type ProofOptions, proveClaims } from './prove.ts';

/** A searched scope is looked through this far for a real violation. */
const STATES_TO_SEARCH = 300_000;

export interface ProofResult extends ClaimResult, Omit<Partial<Proof>, 'verdict'> {}

/** One game's proofs. Its states, transitions and coverage are those of the play that looked for violations. */
export interface ProofRun extends Run {
  readonly method: 'proof';
  readonly playedBy: Run['method'];
  readonly cases: number;
  readonly claims: readonly ProofResult[];
}

/** The named claims, or else those that the game lists for proof, or else every one that could have a proof. */
export function claimsToProve(game: Game, names: readonly string[] = []): string[] {
  const provable = Object.keys(game.invariants.claims).filter((id) => isProvable(game, id));
  const asked = names.length > 0 ? names : (game.invariants.prove ?? provable);
  const ids = asked.length > 0 ? selectClaims(game, asked).map(({ id }) => id) : [];
  const other = ids.find((id) => !provable.includes(id));
  if (other === undefined) return ids;
  throw new InputError(
    `${other} is for check, since a proof takes only a game's own claims of every state or move. Choose from: ${provable.join(', ')}.`,
  );
}

/** Proves claims, and then plays the game, so that one which is really false comes back with a game that shows it. */
export async function proveSettings(
  game: Game,
  settings: Settings,
  options: CheckOptions & ProofOptions = {},
): Promise<ProofRun> {
  const started = performance.now();
  const proofs = await proveClaims(game, settings, claimsToProve(game, options.claims), options);
  const play = await checkSettings(game, settings, {
    ...options,
    maxStates: options.maxStates ?? STATES_TO_SEARCH,
    claims: proofs.size > 0 ? [...proofs.keys()] : ['zones-in-bounds'],
  });
  const claims = listClaims(game).flatMap((claim): ProofResult[] => {
    const proof = proofs.get(claim.id);
    const violation = play.claims.find(({ id, verdict }) => id === claim.id && verdict === 'violated');
    if (violation && proof?.verdict === 'proved') throw notRepeatable(`a game breaks ${claim.id}, which was proved`);
    return violation ? [violation] : proof ? [{ ...claim, ...proof }] : [];
  });
  const complete = claims.every(({ verdict }) => verdict !== 'unfinished');
  return {
    ...play,
    method: 'proof',
    playedBy: play.method,
    complete,
    stopped: complete ? undefined : 'interrupted',
    cases: [...proofs.values()].reduce((sum, { cases }) => sum + cases, 0),
    claims,
    seconds: (performance.now() - started) / 1000,
  };
}
