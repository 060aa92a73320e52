import type { Document } from '../files/document.ts';
import type { SettingsRequest } from '../model/settings.ts';

/** A position as a person gives it. `docs/positions.md` describes each key. */
export interface PositionFile extends Pick<SettingsRequest, 'scope' | 'dials' | 'rulings'> {
  readonly state?: unknown;
  readonly table?: Readonly<Record<string, unknown>> | null;
  readonly shuffles?: Readonly<Record<string, unknown>> | null;
  /** Places an error at its line, if the position came from a file. */
  readonly at?: Document<unknown>['at'];
}
