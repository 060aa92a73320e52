import { closeSync, constants, existsSync, fsyncSync, mkdirSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Checkpoints, Snapshot } from '../../engine/search/checkpoints.ts';
import type { IntList } from '../../engine/search/int-list.ts';
import { InputError } from '../../engine/spec/errors.ts';
import { attempt, readText, writeText } from '../cli/disk.ts';

const FORMAT = 1;

/** How much of a list's file counts, and the checksum of that much. */
interface Extent {
  readonly rows: number;
  readonly checksum: number;
}

interface Manifest {
  readonly format: number;
  readonly rules: string;
  readonly extents: Readonly<Record<string, Extent>>;
  readonly data: unknown;
}

const NOTHING: Extent = { rows: 0, checksum: 0 };

/**
 * One search's checkpoints. Each list has a file that only grows, and a manifest, replaced whole once they are on
 * disk, says how much of each counts. So a kill at any moment leaves the last checkpoint intact.
 */
export class CheckpointFolder implements Checkpoints {
  private extents: Manifest['extents'] = {};
  private savedAt = performance.now();
  private readonly manifest: string;

  /** `rules` stands for everything that decides the search. */
  constructor(
    private readonly folder: string,
    private readonly rules: string,
    private readonly seconds: number,
  ) {
    this.manifest = join(folder, 'manifest.json');
    attempt(`make the folder ${folder}`, () => mkdirSync(folder, { recursive: true }));
  }

  get isDue(): boolean {
    return performance.now() - this.savedAt >= this.seconds * 1000;
  }

  restore<Data>(lists: Snapshot<Data>['lists']): Data | undefined {
    if (!existsSync(this.manifest)) return undefined;
    const { format, rules, extents, data } = attempt(
      `read ${this.manifest}`,
      (): Manifest => JSON.parse(readText(this.manifest)),
    );
    if (format !== FORMAT || rules !== this.rules) throw this.refusal('was made under other rules, settings or claims');
    for (const [name, list] of Object.entries(lists)) {
      list.growTo(extents[name].rows);
      if (this.transfer(name, list, NOTHING, readSync).checksum !== extents[name].checksum)
        throw this.refusal('is damaged');
    }
    this.extents = extents;
    return data as Data;
  }

  save<Data>({ lists, data }: Snapshot<Data>): void {
    const extents = Object.entries(lists).map(([name, list]) => [
      name,
      this.transfer(name, list, this.extents[name] ?? NOTHING, writeSync),
    ]);
    this.extents = Object.fromEntries(extents);
    writeText(this.manifest, JSON.stringify({ format: FORMAT, rules: this.rules, extents: this.extents, data }));
    this.savedAt = performance.now();
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Reads or writes the rows of a list that lie past an extent, and gives the extent that includes them. */
  private transfer(name: string, list: IntList, done: Extent, move: typeof readSync | typeof writeSync): Extent {
    const path = join(this.folder, `${name}.bin`);
    return attempt(`use ${path}`, () => {
      const file = openSync(path, constants.O_RDWR | constants.O_CREAT);
      let { checksum } = done;
      let position = done.rows * list.width * 4;
      try {
        for (const span of list.spans(done.rows, list.length)) {
          const moved = (move as typeof readSync)(file, span, 0, span.byteLength, position);
          if (moved < span.byteLength) throw new Error('it is cut short, or the disk is full');
          position += moved;
          checksum = crc32(span, checksum);
        }
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
      return { rows: list.length, checksum };
    });
  }

  private refusal(reason: string): InputError {
    return new InputError(`The checkpoint ${this.folder} ${reason}. Delete it to start again, or name another folder.`);
  }
}
