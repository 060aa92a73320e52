import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { nameChoice } from '../../engine/position/hearing.ts';
import type { Desk } from '../desk.ts';
import { Button, Lines } from '../widgets.tsx';

/** How many moves are listed on each side of the one shown. The scrubber reaches the rest. */
const REACH = 40;

export function Log({ desk, isOpen }: { desk: Desk; isOpen: boolean }): JSX.Element {
  const { match, at, sitting } = desk;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (current) list.current?.scrollTo({ top: current.offsetTop - list.current.clientHeight / 2 });
  }, [at, match, isOpen]);
  const first = Math.max(1, at - REACH);
  const last = Math.min(sitting.trace.moves.length, at + REACH);
  return (
    <>
      <div class="row">
        <Button disabled={at === 0} onClick={() => desk.attempt(() => desk.step(-1))}>
          Undo
        </Button>
        <Button disabled={at === match.length} onClick={() => desk.attempt(() => desk.step(1))}>
          Redo
        </Button>
        <input
          type="range"
          aria-label="Moves shown"
          max={match.length}
          value={at}
          onInput={({ currentTarget }) => desk.attempt(() => desk.adjust({ cursor: currentTarget.valueAsNumber }))}
        />
        <span class="tally">
          {at} of {match.length}
        </span>
      </div>
      <ol start={first} ref={list}>
        {Array.from({ length: last - first + 1 }, (_, index) => (
          <Entry key={first + index} desk={desk} move={first + index} />
        ))}
      </ol>
    </>
  );
}

function Entry({ desk, move }: { desk: Desk; move: number }): JSX.Element {
  const { match, at, viewer, parting, sitting } = desk;
  if (move > match.length) {
    const { type, seat, choice } = sitting.trace.moves[move - 1];
    return (
      <li class="later">
        <s>{nameChoice(match.seats, { type, seat, choice: (viewer ?? seat) === seat ? choice : undefined })}</s>
        {move === match.length + 1 && <mark>✗ not legal under these rules</mark>}
      </li>
    );
  }
  const { text, changes, clauses, rulings } = match.telling(move, viewer, move === at);
  return (
    <li class={move > at ? 'later' : undefined} aria-current={move === at ? 'step' : undefined}>
      <Button onClick={() => desk.attempt(() => desk.adjust({ cursor: move }))}>{text}</Button>
      {move === parting?.move && <mark>◆ goes differently</mark>}
      {move - 1 === sitting.trace.loopFrom && <mark>↻ the loop begins</mark>}
      {move === at && <Lines lines={changes} />}
      {move === at && [...clauses, ...rulings].map((id) => <code key={id}>{id}</code>)}
    </li>
  );
}
