import type { JSX } from 'preact';
import type { DrawnCard } from '../../engine/play/board.ts';
import type { Face } from '../../engine/spec/layout.ts';

const ARROWS = ['↖↑↗', '← →', '↙↓↘'];
/** A title this short is a rank, and is set large in the corner. */
const MAX_RANK_LENGTH = 2;

function arrowOf({ arrow }: Face): string | undefined {
  return arrow && ARROWS[Math.sign(arrow.down) + 1][Math.sign(arrow.across) + 1];
}

export function Owner({ seat, seats }: { seat: number | undefined; seats: readonly string[] }): JSX.Element | null {
  return seat === undefined ? null : <span class={`owner seat-${seat % 6}`}>{seats[seat]}</span>;
}

/** A card face up, or with none given, face down. */
export function Card({ card, seats }: { card: DrawnCard | null; seats: readonly string[] }): JSX.Element {
  if (!card) return <span class="card back" role="img" aria-label="a card face down" />;
  const { face, owner, name } = card;
  const shape = face.title.length <= MAX_RANK_LENGTH ? 'ranked' : 'named';
  const longestWord = Math.max(...face.title.split(' ').map(({ length }) => length));
  return (
    <span class={`card ${shape} ${face.ink ?? 'black'}`} title={[name, face.text].filter(Boolean).join('\n')}>
      <span class="title" style={{ '--letters': longestWord }}>
        {face.title}
      </span>
      <span class="symbol">
        {face.symbol}
        {arrowOf(face)}
        <Owner seat={owner} seats={seats} />
      </span>
      <span class="text">{face.text}</span>
    </span>
  );
}

/** The edge of a card that lies under another. */
export function Strip({ card, seats }: { card: DrawnCard | null; seats: readonly string[] }): JSX.Element {
  if (!card) return <span class="strip">unseen</span>;
  return (
    <span class="strip">
      {card.face.title} {card.face.symbol}
      {arrowOf(card.face)} <Owner seat={card.owner} seats={seats} />
    </span>
  );
}
