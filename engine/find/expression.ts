import type { Label } from '../table/labels.ts';
import type { Subject } from './subjects.ts';

export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=';

/** `cards` gives the index of the card that is meant from each seat. `top` counts the top card alone. */
export type Amount =
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'size' | 'counter'; readonly zone: Subject }
  | { readonly kind: 'count' | 'top'; readonly zone: Subject; readonly cards: readonly number[] }
  | { readonly kind: '+' | '-' | '*'; readonly left: Amount; readonly right: Amount };

/** A marker is set beside a value, which may differ by seat, or beside another marker. */
export type Test =
  | { readonly kind: 'and' | 'or'; readonly left: Test; readonly right: Test }
  | { readonly kind: 'not'; readonly test: Test }
  | { readonly kind: 'compare'; readonly comparison: Comparison; readonly left: Amount; readonly right: Amount }
  | { readonly kind: 'is'; readonly zone: Subject; readonly bySeat: readonly Label[] }
  | { readonly kind: 'same'; readonly zone: Subject; readonly other: Subject }
  | { readonly kind: 'at'; readonly state: string; readonly seat: 'me' | 'rival' | number | undefined }
  | { readonly kind: 'over' };
