import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MoveEvent } from '../engine/model/playhouse.ts';
import { isPerson, playerOf, unattended } from '../engine/play/autoplay.ts';
import { boardOf } from '../engine/play/board.ts';
import type { Option } from '../engine/play/match.ts';
import { targetsOf } from '../engine/play/targets.ts';
import { viewOf } from '../engine/views/view.ts';
import { Board } from './board/board.tsx';
import type { Desk } from './desk.ts';
import { Moves } from './moves.tsx';
import { Pointing } from './pointing.ts';
import { Verdict } from './verdict.tsx';

/** A move that the user is part of the way through. It lapses when the table changes. */
interface Gesture {
  readonly options: readonly Option[];
  readonly picked?: readonly string[];
  /** The option whose outcome is being picked. */
  readonly rolling?: Option;
  readonly asked?: MoveEvent | string;
}

/** The options that are the user's to take: the viewer's, or for the referee, those that nothing else will. */
function optionsOf({ match, at, viewer, sitting, isLive }: Desk): Option[] {
  if (isLive && unattended(match, at, sitting).length > 0) return [];
  return match
    .options(at)
    .filter(({ move, isLegal }) => isLegal || move.seat !== undefined)
    .filter(({ move: { seat } }) => (viewer ?? seat) === seat && (!isLive || isPerson(sitting, seat)));
}

/** The table, and the moves that can be made on it. */
export function Play({ desk }: { desk: Desk }): JSX.Element {
  const { match, at, viewer, sitting } = desk;
  const { options, targets } = useMemo(() => {
    const own = optionsOf(desk);
    return { options: own, targets: targetsOf(match, at, own) };
  }, [sitting]);
  const [latest, setGesture] = useState<Gesture>({ options });
  const gesture = latest.options === options ? latest : { options };
  const pointing = new Pointing(options, targets, gesture.picked ?? []);
  const bar = useRef<HTMLElement>(null);
  const hasActed = useRef(false);
  // The button that made a move is gone, and the keyboard must not be sent back to the top of the page.
  useEffect(() => {
    if (hasActed.current && document.activeElement === document.body) bar.current?.focus({ preventScroll: true });
    hasActed.current = false;
  });

  const ask = (asked?: MoveEvent | string): void => setGesture({ options, asked });
  const play = (move: MoveEvent): void => {
    hasActed.current = true;
    desk.attempt(() => desk.play(move));
  };
  const choose = (option: Option): void => {
    const move = desk.settle(option);
    hasActed.current = true;
    if (!option.isLegal) ask(option.move);
    else if (move) play(move);
    else setGesture({ options, rolling: option });
  };
  const point = (target: string, isPicked: boolean): void => {
    const next = isPicked ? pointing.without(target) : pointing.adding(target);
    if (next.chosen && !isPicked) choose(next.chosen);
    else setGesture({ options, picked: next.picked });
  };
  const due = desk.picksChance ? desk.due : undefined;
  const movers = new Set(match.legalOptions(at).map(({ move }) => move.seat));
  const referee = match.show(at);
  const areas = boardOf(referee, viewOf(referee, viewer));

  return (
    <>
      <section class="moves" aria-label="Moves" tabIndex={-1} ref={bar}>
        <Moves
          desk={desk}
          pointing={pointing}
          rolling={gesture.rolling ?? (due && !desk.settle(due) ? due : undefined)}
          onChoose={choose}
          onPlay={play}
          onAsk={ask}
        />
      </section>
      {gesture.asked && <Verdict desk={desk} move={gesture.asked} onClose={() => ask()} />}
      <Board
        areas={areas}
        seats={match.seats}
        nearest={viewer ?? 0}
        captionOf={(seat) => [
          isPerson(sitting, seat) ? (seat === viewer ? 'you' : 'a person') : `${playerOf(sitting, seat)} policy`,
          ...(movers.has(seat) ? ['▶ to move'] : []),
        ]}
        handle={(target, copy) => {
          const state = pointing.stateOf(target, copy);
          return state && { state, onClick: () => point(target, state === 'picked') };
        }}
      />
    </>
  );
}
