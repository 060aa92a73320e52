import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { findGame } from '../engine/model/find-game.ts';
import type { Desk } from './desk.ts';
import { Editor } from './editor.tsx';
import { messageOf } from './jobs.ts';
import { NoticeBar } from './notice.tsx';
import { Panels } from './panels/panels.tsx';
import { Statechart } from './panels/statechart.tsx';
import { Play } from './play.tsx';
import { keep, recall } from './shelf.ts';
import { useAutoplay } from './use-autoplay.ts';
import { Button, Select, Toggle } from './widgets.tsx';

export function App({ desk }: { desk: Desk }): JSX.Element {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [isEditing, setEditing] = useState(recall(`draft ${desk.game.id}`) !== undefined);
  const [isQuick, setQuick] = useState(recall('quick') !== undefined);
  const [failure, recover] = useErrorBoundary();
  const { game, games, match, viewer } = desk;
  useLayoutEffect(() => {
    desk.onChange = () => redraw(undefined);
    addEventListener('hashchange', () => desk.followLink());
  }, [desk]);
  useEffect(() => {
    document.title = `${game.title}: the Table`;
  }, [game]);
  useAutoplay(desk, isQuick, isEditing || Boolean(failure));
  const act = (work: () => void): void => {
    desk.attempt(work);
    recover();
  };

  return (
    <>
      <header>
        <h1>
          {game.title} <small class="credit">{game.credit}</small>
        </h1>
        {!isEditing && (
          <div class="row">
            <Select
              label="Game"
              value={game.id}
              options={games.map(({ id, title }) => [id, title])}
              onChange={(id) => act(() => desk.openGame(findGame(games, id)))}
            />
            <Select
              label="View as"
              value={String(viewer ?? '')}
              options={[...match.seats.map((name, seat) => [String(seat), name] as const), ['', 'Referee']]}
              onChange={(seat) => act(() => desk.adjust({ viewer: seat === '' ? undefined : Number(seat) }))}
            />
            <Toggle
              label="No delays"
              isOn={isQuick}
              onChange={(isOn) => {
                keep('quick', isOn ? 'yes' : undefined);
                setQuick(isOn);
              }}
            />
            <Button onClick={() => act(() => desk.newGame())}>New game</Button>
            <Button onClick={() => setEditing(true)}>Set up a position</Button>
            {desk.hasSetAside && <Button onClick={() => act(() => desk.takeBack())}>Back to the game before</Button>}
          </div>
        )}
      </header>
      {failure ? (
        <p role="alert" class="notice error">
          ⚠ This position cannot be shown. {messageOf(failure)}
          <Button onClick={() => act(() => desk.adjust({ cursor: Math.max(0, desk.at - 1) }))}>Go back a move</Button>
        </p>
      ) : isEditing ? (
        <Editor key={game.id} desk={desk} onClose={() => setEditing(false)} />
      ) : (
        <div class="columns">
          <main>
            <NoticeBar desk={desk} />
            <Play desk={desk} />
          </main>
          <aside>
            <Panels key={game.id} desk={desk} />
            <Statechart desk={desk} />
          </aside>
        </div>
      )}
    </>
  );
}
