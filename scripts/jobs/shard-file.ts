import { z } from 'zod';
import { InputError } from '../../engine/spec/errors.ts';
import { readText } from '../cli/disk.ts';
import { digestOf } from './digest.ts';
import { SHARED_KINDS } from './tasks.ts';

const FORMAT = 1;
const MAX_MEGABYTES = 256;

const contents = z.object({
  command: z.enum(SHARED_KINDS),
  /** The rest of the command line that made it. */
  words: z.array(z.string()),
  shard: z.object({ number: z.int(), of: z.int() }),
  /** The fingerprint of the spec and the verifier. */
  code: z.string(),
  /** The digest of the jobs of all the shards. */
  plan: z.string(),
  /** By the digest of the job. */
  results: z.record(z.string(), z.unknown()),
});

const envelope = z.object({ format: z.number(), checksum: z.string(), contents: z.unknown() });

type Contents = z.output<typeof contents>;

export interface ShardFile extends Contents {
  readonly path: string;
}

export function printShard(saved: Contents): string {
  return JSON.stringify({ format: FORMAT, checksum: digestOf(saved), contents: saved });
}

export function readShard(path: string): ShardFile {
  const text = readText(path, MAX_MEGABYTES);
  let saved: z.output<typeof envelope>;
  try {
    saved = envelope.parse(JSON.parse(text));
  } catch {
    throw new InputError(`${path} is not a whole shard file, as --shard writes one.`);
  }
  if (saved.format !== FORMAT)
    throw new InputError(`${path} is in format ${saved.format}, and this program reads format ${FORMAT}.`);
  const { data } = contents.safeParse(saved.contents);
  if (!data || saved.checksum !== digestOf(saved.contents))
    throw new InputError(`${path} has been changed or damaged. Run its shard again.`);
  return { ...data, path };
}
