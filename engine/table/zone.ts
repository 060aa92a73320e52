import type { Visibility, Zone, ZoneOptions } from '../spec/zones.ts';

/** What every implementation of a zone shares. Names and owners are filled in once the table is declared. */
export abstract class DeclaredZone implements Zone {
  name = '';
  owner: number | undefined = undefined;

  constructor(private readonly declared: ZoneOptions) {}

  get seenBy(): Visibility {
    const { seenBy = 'nobody' } = this.declared;
    return typeof seenBy === 'function' ? seenBy() : seenBy;
  }

  get isBookkeeping(): boolean {
    return this.declared.bookkeeping ?? false;
  }

  get hasFixedVisibility(): boolean {
    return typeof this.declared.seenBy !== 'function';
  }

  isSeenBy(seat: number): boolean {
    const { seenBy } = this;
    return seenBy === 'all' || (seenBy === 'owner' && this.owner === seat);
  }
}
