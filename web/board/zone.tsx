import type { ComponentChildren, JSX } from 'preact';
import type { DrawnCard, DrawnZone } from '../../engine/play/board.ts';
import { cardTarget } from '../../engine/play/targets.ts';
import { wordFor } from '../../engine/replay/narrator.ts';
import type { TargetState } from '../pointing.ts';
import { Card, Owner, Strip } from './card.tsx';

/** How a card, zone or place answers a click, if it does. */
export type Handle = (target: string, copy?: number) => { readonly state: TargetState; onClick(): void } | undefined;

export interface ZoneProps {
  readonly zone: DrawnZone;
  readonly seats: readonly string[];
  readonly handle: Handle;
}

interface TargetProps {
  readonly handler: ReturnType<Handle>;
  readonly name: string;
  readonly children: ComponentChildren;
}

export function Target({ handler, name, children }: TargetProps): JSX.Element {
  if (!handler) return <span class="target">{children}</span>;
  const { state, onClick } = handler;
  return (
    <button
      type="button"
      class={`target ${state}`}
      aria-label={state === 'barred' ? `${name}, not legal` : name}
      aria-pressed={state === 'picked'}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

function Spread({ zone: { name, cards = [] }, seats, handle }: ZoneProps): JSX.Element {
  if (cards.length === 0) return <span class="card slot" />;
  const copyAt = (index: number): number =>
    cards.slice(0, index).filter((card) => card?.name === cards[index]?.name).length;
  return (
    <span class={cards.every((card) => !card) ? 'spread closed' : 'spread'}>
      {cards.map((card, index) => (
        <Target
          key={index}
          handler={card ? handle(cardTarget(name, card.name), copyAt(index)) : undefined}
          name={card?.name ?? ''}
        >
          <Card card={card} seats={seats} />
        </Target>
      ))}
    </span>
  );
}

/** The top card. In a place, the edges of the others show beneath it. */
export function Stack({ zone, seats, showsEdges }: Omit<ZoneProps, 'handle'> & { showsEdges?: boolean }): JSX.Element {
  const [top, ...under] = (zone.cards ?? []).toReversed();
  if (top === undefined) return <span class="card slot" />;
  return (
    <span class={under.length > 0 && !showsEdges ? 'stack deep' : 'stack'}>
      <Card card={zone.isFaceDown ? null : top} seats={seats} />
      {showsEdges ? (
        under.map((card, index) => <Strip key={index} card={card} seats={seats} />)
      ) : (
        <span class="count">{under.length + 1}</span>
      )}
    </span>
  );
}

function Contents({ cards, seats }: { cards: readonly (DrawnCard | null)[]; seats: readonly string[] }): JSX.Element {
  return (
    <details class="contents">
      <summary>look</summary>
      <div>
        {cards.toReversed().map((card, index) => (
          <Strip key={index} card={card} seats={seats} />
        ))}
      </div>
    </details>
  );
}

/** A counter, a marker, or cards of which only the number is shown. */
function Chip({ zone: { label, as, value, max = 0, cards } }: { zone: DrawnZone }): JSX.Element {
  return (
    <span class={as === 'meter' ? 'chip gauge' : 'chip'}>
      {label} {value !== true && <b>{cards?.length ?? wordFor(value ?? null)}</b>}
      {as === 'meter' && <meter aria-label={label} value={Number(value)} max={max} />}
    </span>
  );
}

/** A counter or marker that is a place of its own, such as a square of a board. */
export function Token({ zone: { value = null }, seats }: Omit<ZoneProps, 'handle'>): JSX.Element {
  const seat = seats.indexOf(String(value));
  return (
    <span class="card slot token">
      {seat >= 0 ? <Owner seat={seat} seats={seats} /> : value !== null && wordFor(value)}
    </span>
  );
}

export function isChip({ as }: DrawnZone): boolean {
  return as !== 'spread' && as !== 'stack';
}

export function Zone(props: ZoneProps): JSX.Element {
  const { zone, seats, handle } = props;
  const { name, label, as, cards = [], isFaceDown } = zone;
  const isSpread = as === 'spread' || cards.some((card) => card && handle(cardTarget(name, card.name)));
  const hidesSome = cards.some((card) => card && (isFaceDown || card.name !== cards.at(-1)?.name));
  return (
    <div class="zone" data-zone={name}>
      <Target handler={handle(name)} name={name}>
        {isChip(zone) ? <Chip zone={zone} /> : isSpread ? <Spread {...props} /> : <Stack {...props} />}
      </Target>
      {!isChip(zone) && (
        <div class="label">
          {label} {!isSpread && hidesSome && <Contents cards={cards} seats={seats} />}
        </div>
      )}
    </div>
  );
}
