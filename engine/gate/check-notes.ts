import type { ClaimResult, Run } from '../check/check.ts';
import type { Outcome } from '../check/outcome.ts';
import { replay } from '../replay/replay.ts';
import { STOPS } from '../report/run.ts';
import { formatStory } from '../report/story.ts';
import type { Game } from '../spec/game.ts';
import type { Note } from './notes.ts';
import { claimRule, readingRule } from './places.ts';

/** A note for each claim in each scope of one game's check. `suspects` are the rulings that may have been edited. */
export function checkNotes(game: Game, runs: readonly Run[], outcome: Outcome, suspects: readonly string[]): Note[] {
  const own = runs.filter((run) => run.game === game.id);
  const unreached = Object.keys(game.invariants.claims).filter((id) =>
    outcome.neverReached.includes(`${game.id} ${id}`),
  );
  return [
    ...own.flatMap((run) => run.claims.map((claim) => noteOn(game, run, claim, suspects))),
    ...unreached.map(
      (id): Note => ({
        game: game.id,
        name: `${id} in any scope`,
        status: 'failed',
        message: `No scope reaches it: ${game.invariants.claims[id].sentence}`,
        rule: claimRule(game, id),
      }),
    ),
  ];
}

function noteOn(game: Game, run: Run, claim: ClaimResult, suspects: readonly string[]): Note {
  const { id, verdict, sentence, detail, trace } = claim;
  const note = { game: game.id, name: `${id} in ${run.scope}`, message: `${verdict}: ${sentence}` };
  if (verdict === 'unfinished')
    return { ...note, status: 'unfinished', message: `unfinished: ${run.stopped ? STOPS[run.stopped] : sentence}` };
  if (verdict !== 'violated' || !trace) return { ...note, status: 'passed' };
  const story = replay(game, trace, { asksIfDoomed: false });
  const deciding = [...story.barredBy, ...story.steps.toReversed().flatMap(({ rulings }) => rulings)];
  // Between several suspects it would be a guess, so the claim is marked.
  const blamed = suspects.length > 1 ? [] : [...suspects, ...deciding];
  return {
    ...note,
    status: 'failed',
    details: [...formatStory(story), ...(detail ? [detail] : [])],
    rule: blamed.map((name) => readingRule(game, name)).find(Boolean) ?? claimRule(game, id),
    traces: { '': trace },
  };
}
