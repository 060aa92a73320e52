import { TOYS } from '../support/toy-cli.ts';

/** A sample in which one claim is violated, and another witnessed. */
export const SAMPLE = ['check', 'ladder', '--scope', 'printed', '--house', 'as-written', '--games', '100', ...TOYS];

/** What a command printed with --json, but for its timings. */
export const untimed = (stdout) => JSON.parse(stdout, (key, value) => (key === 'seconds' ? undefined : value));
