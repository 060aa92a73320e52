import type { TableLayout } from '../../engine/spec/index.ts';
import type { Doubledore } from './types.ts';

export const layout: TableLayout<Doubledore> = {
  // Only a sock has one suit: any other kind stands for both suits of its colour.
  face({ name, isSpell, isSock }) {
    const [role, rank] = name.split(' ');
    if (isSock) return { title: rank[0], symbol: rank[1], text: role };
    return { title: rank, symbol: isSpell ? '♠♣' : '♥♦', text: role, ink: isSpell ? 'black' : 'red' };
  },
  zones: {
    book: { label: 'spellbook' },
    discard: { as: 'stack' },
    removed: { as: 'stack' },
    pack: { whenUsed: true },
  },
};
