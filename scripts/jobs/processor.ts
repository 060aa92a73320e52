import { workerData } from 'node:worker_threads';
import type { SandboxedJob } from 'bullmq';
import { codeFingerprint } from '../workers/fingerprint.ts';
import type { Parcel, Receipt } from './redis.ts';
import { answer, prepare, SHARED_KINDS } from './tasks.ts';

const { config } = workerData as { config: string | undefined };
// All the code is loaded now, so that the fingerprint stays true of it if the files are edited later.
const [code] = await Promise.all([codeFingerprint(config), ...SHARED_KINDS.map((kind) => prepare(kind, config))]);

export async function processJob({ data }: SandboxedJob<Parcel>): Promise<Receipt> {
  return data.code === code ? answer(data, config) : { refusedBy: code };
}
