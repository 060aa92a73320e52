import { listClaims } from '../check/claims.ts';
import { Judge } from '../check/judge.ts';
import type { Playhouse } from '../model/playhouse.ts';
import type { Referee } from '../model/referee.ts';
import { resolveSettings } from '../model/settings.ts';

/** The game's own reason why the position that a playhouse shows cannot arise. */
export function refusalOf({ game, onlookers }: Playhouse): string | undefined {
  for (const scene of onlookers) {
    const reason = game.positions?.refuse?.(scene as never);
    if (reason) return reason;
  }
  return undefined;
}

/** A claim that a position breaks. Under readings and dials that are known to keep it, that rules the position out. */
export interface Breach {
  readonly text: string;
  readonly rulesOut: boolean;
}

export function breachesOf(referee: Referee): Breach[] {
  const { game, settings } = referee;
  const { rulings, dials, cards } = settings;
  const usual = resolveSettings(game, { scope: settings.scope });
  const isUsual = JSON.stringify([rulings, dials, cards]) === JSON.stringify([usual.rulings, usual.dials, usual.cards]);
  const claims = listClaims(game).filter(({ kind }) => kind === 'state');
  const breaches: Breach[] = [];
  new Judge(referee, claims).state((id, detail) => {
    const { sentence, kind } = game.invariants.claims[id];
    const isFirm = kind === 'conserved';
    const hint = isFirm || !isUsual ? '' : ' If your table plays by other readings or dials, name them.';
    breaches.push({ text: `it breaks ${id} ("${sentence}") ${detail}`.trim() + hint, rulesOut: isFirm || isUsual });
  });
  return breaches;
}
