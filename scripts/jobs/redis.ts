import { once } from 'node:events';
import { Redis, type RedisOptions } from 'ioredis';
import { InputError } from '../../engine/spec/errors.ts';
import type { Reply, Task } from './tasks.ts';

export const QUEUE_NAME = 'rules-lawyer';
const CONNECT_MILLISECONDS = 10_000;
const RECONNECT_MILLISECONDS = 500;

/** What a job on the queue carries: data, and the fingerprint of the code that must run it. */
export interface Parcel extends Task {
  readonly code: string;
}

/** A worker that has other code gives its own fingerprint. */
export type Receipt = Reply | { readonly refusedBy: string };

/** A Redis server, as a URL gives it. Only `name` and `describe` are fit to be shown. */
export class Server {
  readonly name: string;
  private readonly password: string;

  constructor(private readonly url: string) {
    const { protocol, host, pathname, search, hash, username, password } = URL.parse(url) ?? {};
    try {
      if (!/^rediss?:$/.test(protocol ?? '') || !host || !/^\/?\d*$/.test(pathname ?? '') || search || hash)
        throw new URIError();
      this.password = decodeURIComponent(password || username || '');
    } catch {
      throw new InputError(
        'Write the queue as redis://host:port, or with a login as redis://user:password@host:port, percent-encoded.',
      );
    }
    this.name = `Redis at ${host}`;
  }

  /** Some servers quote what they were sent. */
  describe({ message, code }: NodeJS.ErrnoException): string {
    const text = (message || code || 'it gave no reason').replace(/\.$/, '');
    return this.password === '' ? text : text.replaceAll(this.password, '***');
  }

  /** The first connection must succeed. One that is lost later is made again and again. */
  async connect(options: RedisOptions): Promise<Redis> {
    const redis = new Redis(this.url, { ...options, retryStrategy: () => RECONNECT_MILLISECONDS });
    redis.on('error', () => {});
    try {
      await once(redis, 'ready', { signal: AbortSignal.timeout(CONNECT_MILLISECONDS) });
      return redis;
    } catch (error) {
      redis.disconnect();
      const cause = (error as Error).name === 'AbortError' ? 'it does not answer' : this.describe(error as Error);
      throw new InputError(`Cannot use ${this.name}: ${cause}.`);
    }
  }
}
