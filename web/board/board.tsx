import type { JSX } from 'preact';
import type { Area, DrawnPlace } from '../../engine/play/board.ts';
import { Owner } from './card.tsx';
import { type Handle, isChip, Stack, Target, Token, Zone } from './zone.tsx';

interface BoardProps {
  readonly areas: readonly Area[];
  readonly seats: readonly string[];
  /** The seat at the near side of the table. */
  readonly nearest: number;
  captionOf(seat: number): readonly string[];
  readonly handle: Handle;
}

export function Board(props: BoardProps): JSX.Element {
  const { areas, nearest } = props;
  const shared = areas[areas.length - 1];
  const far = [...areas.slice(nearest + 1, -1), ...areas.slice(0, nearest)];
  return (
    <div class={shared.places.some(({ cell }) => cell) ? 'felt with-grid' : 'felt'}>
      {[...far, shared, areas[nearest]].map((area) => (
        <AreaView key={area.seat ?? 'shared'} {...props} area={area} />
      ))}
    </div>
  );
}

function AreaView({
  area: { seat, places, zones },
  seats,
  captionOf,
  handle,
}: BoardProps & { area: Area }): JSX.Element {
  const drawZones = (areChips: boolean): JSX.Element[] =>
    zones
      .filter((zone) => isChip(zone) === areChips)
      .map((zone) => <Zone key={zone.name} zone={zone} seats={seats} handle={handle} />);
  const drawPlaces = (inGrid: boolean): JSX.Element[] =>
    places
      .filter(({ cell }) => Boolean(cell) === inGrid)
      .map((place) => <PlaceView key={place.zones[0].name} place={place} seats={seats} handle={handle} />);
  return (
    <section
      class={seat === undefined ? 'area shared' : 'area'}
      aria-label={seat === undefined ? 'The middle' : seats[seat]}
    >
      <div class="row">
        {seat !== undefined && (
          <h2>
            <Owner seat={seat} seats={seats} /> <small>{captionOf(seat).join(' · ')}</small>
          </h2>
        )}
        {drawZones(true)}
      </div>
      {places.some(({ cell }) => cell) && <div class="grid">{drawPlaces(true)}</div>}
      <div class="zones">
        {drawPlaces(false)}
        {drawZones(false)}
      </div>
    </section>
  );
}

function PlaceView({
  place,
  seats,
  handle,
}: { place: DrawnPlace } & Pick<BoardProps, 'seats' | 'handle'>): JSX.Element {
  const { name, cell, zones } = place;
  const [main, ...others] = zones;
  const cards = (main.cards ?? []).toReversed().map((card) => card?.name ?? 'unseen');
  return (
    <div class="place" data-zone={main.name} style={cell && { gridArea: `${cell.row + 1} / ${cell.column + 1}` }}>
      <Target handler={handle(main.name)} name={[name || main.label, ...cards].join(', ')}>
        {cell && <span class="label">{name}</span>}
        {main.cards ? <Stack zone={main} seats={seats} showsEdges /> : <Token zone={main} seats={seats} />}
        {!cell && <span class="label">{name}</span>}
      </Target>
      {others.map((zone) => (
        <Zone key={zone.name} zone={zone} seats={seats} handle={handle} />
      ))}
    </div>
  );
}
