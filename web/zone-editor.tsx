import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Playhouse } from '../engine/model/playhouse.ts';
import { drawCard } from '../engine/play/board.ts';
import { type Draft, UNSEEN } from '../engine/play/draft.ts';
import { wordFor } from '../engine/replay/narrator.ts';
import type { PackedCardZone } from '../engine/table/card-zone.ts';
import { labelOf } from '../engine/table/labels.ts';
import { PackedMarker } from '../engine/table/marker.ts';
import { PackedPile } from '../engine/table/pile.ts';
import type { CardsView, ZoneView } from '../engine/views/view.ts';
import { Card } from './board/card.tsx';
import { Button, Select, TextField } from './widgets.tsx';

type Given = Draft['table'][string] | undefined;

interface EditorProps<Zone> {
  readonly house: Playhouse;
  readonly zone: Zone;
  /** What the draft says of it, if anything. */
  readonly given: Given;
  onChange(given: Given): void;
}

export function ZoneEditor(props: EditorProps<ZoneView>): JSX.Element {
  const { house, zone, given, onChange } = props;
  if (zone.kind !== 'value') return <CardsEditor {...props} zone={zone} />;
  const declared = house.table.zones.find(({ name }) => name === zone.name);
  const field = { label: 'Its value', value: String(given ?? wordFor(zone.value ?? null)), onChange };
  if (!(declared instanceof PackedMarker)) return <TextField {...field} />;
  return <Select {...field} options={declared.values.map((value) => wordFor(labelOf(value)))} />;
}

function CardsEditor({ house, zone, given, onChange }: EditorProps<CardsView>): JSX.Element {
  const { game, table, overview } = house;
  const { seatNames, cards } = table.pack;
  const [owner, setOwner] = useState(seatNames[0]);
  const declared = table.cardZones.find(({ name }) => name === zone.name) as PackedCardZone;
  const isMarked = declared instanceof PackedPile && declared.marked;
  const held = [...(given ?? [])];
  const labels = cards
    .filter((card) => game.positions?.admits?.(overview, declared, card) ?? true)
    .map(({ name }) => (isMarked ? `${name}@${owner}` : name));
  const draw = (label: string, verb: string, onClick: () => void, key: number): JSX.Element => (
    <button type="button" class="target" key={key} aria-label={`${verb} ${label}`} onClick={onClick}>
      <Card card={label === UNSEEN ? null : drawCard(house, label)} seats={seatNames} />
      {label === UNSEEN && <small>unseen</small>}
    </button>
  );
  const add = (label: string): void => {
    const kept = declared.capacity === 1 ? [] : held;
    onChange(zone.topFirst ? [label, ...kept] : [...kept, label]);
  };
  return (
    <>
      <h3>Here now{held.length > 0 && ': click a card to take it away'}</h3>
      <div class="spread">
        {held.map((label, index) => draw(label, 'Take away', () => onChange(held.toSpliced(index, 1)), index))}
      </div>
      <p class="row">
        {given === undefined && (
          <em>Nothing is named, so it is filled with leftover cards where the game needs them.</em>
        )}
        {given !== undefined && <Button onClick={() => onChange(undefined)}>Leave it unnamed</Button>}
        {given?.length !== 0 && <Button onClick={() => onChange([])}>Empty it</Button>}
      </p>
      <h3>Click a card to add it</h3>
      {isMarked && <Select label="Owned by" value={owner} options={seatNames} onChange={setOwner} />}
      <div class="spread">
        {[...labels, ...(isMarked ? [] : [UNSEEN])].map((label, index) => draw(label, 'Add', () => add(label), index))}
      </div>
    </>
  );
}
