import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import type { MoveEvent } from '../engine/model/playhouse.ts';
import { isPerson, MAX_MOVES } from '../engine/play/autoplay.ts';
import type { Option } from '../engine/play/match.ts';
import { percent } from '../engine/position/differences.ts';
import { choiceKey } from '../engine/position/hearing.ts';
import type { Desk } from './desk.ts';
import type { Pointing } from './pointing.ts';
import { Button } from './widgets.tsx';

/** With more legal moves than this, those that can be made by pointing are folded away. */
const MAX_BUTTONS = 10;
const MAX_BUTTONS_ONCE_PICKED = 4;

interface MovesProps {
  readonly desk: Desk;
  readonly pointing: Pointing;
  readonly rolling: Option | undefined;
  onChoose(option: Option): void;
  onPlay(move: MoveEvent): void;
  /** With no move, drops whatever was begun. */
  onAsk(move?: MoveEvent | string): void;
}

export function Moves(props: MovesProps): JSX.Element {
  const { desk, pointing, rolling, onAsk } = props;
  const { match, at, viewer } = desk;
  if (rolling) return <Outcomes {...props} rolling={rolling} />;
  const legal = pointing.options.filter(({ isLegal }) => isLegal);
  const barred = pointing.options.filter(({ isLegal }) => !isLegal);
  const shown =
    legal.length > (pointing.picked.length > 0 ? MAX_BUTTONS_ONCE_PICKED : MAX_BUTTONS)
      ? pointing.complete.filter(({ isLegal }) => isLegal)
      : legal;
  return (
    <>
      <Status desk={desk} />
      <div class="row choices">
        {shown.length < legal.length && (
          <em>
            {pointing.picked.length > 0
              ? 'Now click another outlined card or place.'
              : 'Click an outlined card or place.'}
          </em>
        )}
        <OptionButtons {...props} options={shown} />
        {pointing.picked.length > 0 && <Button onClick={() => onAsk()}>Put it back</Button>}
      </div>
      <div class="row folds">
        {shown.length < legal.length && <Fold {...props} title="All legal moves" options={legal} />}
        {barred.length > 0 && <Fold {...props} title="Not legal here" options={barred} />}
        {viewer === undefined && match.options(at).length > 0 && <Question onAsk={onAsk} />}
      </div>
    </>
  );
}

function Status({ desk }: { desk: Desk }): JSX.Element {
  const { match, at, viewer, sitting, isLive } = desk;
  const ending = match.ending(at);
  const movers = [...new Set(match.legalOptions(at).map(({ move }) => move.seat))];
  const names = movers.map((seat) => (seat === undefined ? 'Chance' : match.seats[seat]));
  const waiting =
    viewer === undefined || movers.includes(viewer) ? [] : movers.filter((seat) => isPerson(sitting, seat));
  const isMine = movers.includes(viewer) && isPerson(sitting, viewer);
  const last = at > 0 ? `${match.telling(at, viewer).text}. ` : '';
  return (
    <div class="row">
      <p class="status" aria-live="polite">
        {last}
        <strong>{ending ?? (isMine ? 'Your move.' : `${names.join(' or ')} to move.`)}</strong>
        {at >= MAX_MOVES && ' Policies stop here, since this game may never end.'}
      </p>
      {waiting.map((seat = 0) => (
        <Button key={seat} onClick={() => desk.attempt(() => desk.adjust({ viewer: seat }))}>
          View as {match.seats[seat]}
        </Button>
      ))}
      {!isLive && !ending && <Button onClick={() => desk.attempt(() => desk.playOn())}>Play on from here</Button>}
    </div>
  );
}

function OptionButtons({ desk, options, onChoose, onAsk }: MovesProps & { options: readonly Option[] }): JSX.Element {
  return (
    <>
      {options.map((option) => {
        const name = desk.match.name(desk.at, option);
        return (
          <span class="option" key={choiceKey(option.move)}>
            <Button class={option.isLegal ? 'move' : 'refused'} onClick={() => onChoose(option)}>
              {name}
            </Button>
            {option.isLegal && (
              <Button
                aria-label={`Ask the rules about: ${name}`}
                title="Ask the rules"
                onClick={() => onAsk(option.move)}
              >
                ?
              </Button>
            )}
          </span>
        );
      })}
    </>
  );
}

/** A long list of options, which is worded only once it is opened. */
function Fold(props: MovesProps & { title: string; options: readonly Option[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {props.title} ({props.options.length})
      </summary>
      <div class="row">{isOpen && <OptionButtons {...props} />}</div>
    </details>
  );
}

function Outcomes({ desk, rolling, onPlay }: MovesProps & { rolling: Option }): JSX.Element {
  const total = rolling.outcomes.reduce((sum, { weight }) => sum + weight, 0);
  return (
    <>
      <p class="status">
        <strong>What does chance bring?</strong>
      </p>
      <div class="row choices">
        {rolling.outcomes.map(({ event, weight }, index) => (
          <Button key={index} class="move" onClick={() => onPlay(event)}>
            {desk.match.describe(desk.at, event)} <small>{percent(weight / total)}</small>
          </Button>
        ))}
      </div>
    </>
  );
}

function Question({ onAsk }: Pick<MovesProps, 'onAsk'>): JSX.Element {
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    onAsk(String(new FormData(event.currentTarget).get('move')));
  };
  return (
    <form class="row" onSubmit={submit}>
      <input name="move" required aria-label="A move to ask about" placeholder="Type any move" />
      <button type="submit">Is it legal?</button>
    </form>
  );
}
