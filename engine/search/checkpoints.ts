import type { IntList } from './int-list.ts';

/** All that a search knows: lists that only ever grow, by name, and a little plain data. */
export interface Snapshot<Data> {
  readonly lists: Readonly<Record<string, IntList>>;
  readonly data: Data;
}

/** Somewhere that one search keeps its progress. */
export interface Checkpoints {
  /** Fills the lists from the last checkpoint and gives its data, if there is one. */
  restore<Data>(lists: Snapshot<Data>['lists']): Data | undefined;
  readonly isDue: boolean;
  save<Data>(snapshot: Snapshot<Data>): void;
}
