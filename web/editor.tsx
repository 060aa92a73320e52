import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Playhouse } from '../engine/model/playhouse.ts';
import { boardOf } from '../engine/play/board.ts';
import { type Draft, draftOf, readDraft, viewWith } from '../engine/play/draft.ts';
import { sittingOver } from '../engine/play/sitting.ts';
import { nameOfState, stateNamed } from '../engine/position/states.ts';
import { traceOf } from '../engine/replay/trace.ts';
import { viewOf } from '../engine/views/view.ts';
import { Board } from './board/board.tsx';
import type { Desk } from './desk.ts';
import { keep, recall } from './shelf.ts';
import { Button, Lines, Select } from './widgets.tsx';
import { ZoneEditor } from './zone-editor.tsx';

function statesOf({ chart, game }: Playhouse): string[] {
  const sources = chart.wiring.transitions.filter(({ isMove, source }) => isMove && source.path !== '');
  return [...new Set(sources.map(({ source }) => nameOfState(stateNamed(game.machine.chart.root, source.path))))];
}

/** Sets up a position by clicking, beginning from the one on the table. */
export function Editor({ desk, onClose }: { desk: Desk; onClose(): void }): JSX.Element {
  const { game, match } = desk;
  const shelfName = `draft ${game.id}`;
  const house = useMemo(() => new Playhouse(game, match.settings), [match]);
  const [draft, setDraft] = useState<Draft>(() => {
    const saved = recall(shelfName);
    return saved === undefined ? draftOf(match, desk.at) : JSON.parse(saved);
  });
  const [selected, select] = useState(house.table.cardZones[0]?.name ?? house.table.zones[0].name);
  const read = useMemo(() => readDraft(house, draft), [house, draft]);
  useEffect(() => {
    keep(shelfName, JSON.stringify(draft));
    return () => keep(shelfName, undefined);
  }, [draft]);

  const isSound = typeof read !== 'string';
  house.table.write(isSound ? read.settings.from.table : {});
  const view = isSound ? viewOf(house, undefined) : viewWith(house, draft);
  const finish = (): void => {
    if (!isSound) return;
    const title = 'The position is set. Click ? beside a move, or type one, to see what each reading says.';
    desk.attempt(() => desk.replace(sittingOver(traceOf(game, read.settings, []), match.seats.length), { title }));
    onClose();
  };
  const states = new Set([...(draft.state ? [draft.state] : []), ...statesOf(house)]);

  return (
    <div class="columns editing">
      <main>
        <section class="moves" aria-label="The position">
          <div class="row">
            <p class="status">
              <strong>Click a part of the table, then the cards that lie there.</strong>
            </p>
            <Button class="move" disabled={!isSound} onClick={finish}>
              Use this position
            </Button>
            <Button onClick={() => setDraft({ table: {} })}>Clear the table</Button>
            <Button onClick={onClose}>Cancel</Button>
          </div>
          <div class="hint" aria-live="polite">
            {isSound ? <Lines lines={read.notes} /> : <strong role="alert">⚠ {read}</strong>}
          </div>
        </section>
        <Board
          areas={boardOf(house, view, true)}
          seats={match.seats}
          nearest={0}
          captionOf={() => []}
          handle={(name) =>
            view.zones.some((zone) => zone.name === name)
              ? { state: name === selected ? 'picked' : 'legal', onClick: () => select(name) }
              : undefined
          }
        />
      </main>
      <aside>
        <section class="panel">
          <Select
            label="Play stands at"
            value={draft.state ?? ''}
            options={[['', 'what the table shows'], ...states]}
            onChange={(state) => setDraft({ ...draft, state: state || undefined })}
          />
          <Select
            label="Part of the table"
            value={selected}
            options={view.zones.map(({ name }) => name)}
            onChange={select}
          />
          <ZoneEditor
            house={house}
            zone={view.zones.find(({ name }) => name === selected) ?? view.zones[0]}
            given={draft.table[selected]}
            onChange={(given) => {
              const { [selected]: _, ...others } = draft.table;
              setDraft({ ...draft, table: given === undefined ? others : { ...others, [selected]: given } });
            }}
          />
        </section>
      </aside>
    </div>
  );
}
