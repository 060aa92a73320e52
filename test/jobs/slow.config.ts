import { appendFileSync, existsSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { defineConfig } from '../../engine/spec/index.ts';
import { ladder } from '../support/toys.config.ts';

/** A thread that plays leaves a mark in the file MARK. Play waits while the file HOLD exists, or crawls until MARK does. */
const { MARK, HOLD, CRAWL, SLIP, PROVE } = process.env;
const sleep = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

function watched(reading) {
  return (scene) => {
    if (MARK && !isMainThread && !existsSync(MARK)) appendFileSync(MARK, 'played');
    if (SLIP && !isMainThread) throw new Error('A rung broke.');
    while (HOLD && existsSync(HOLD)) sleep(50);
    if (CRAWL && isMainThread && !existsSync(MARK)) sleep(1);
    return reading(scene);
  };
}

const { mayClimb } = ladder.rulings;
const readings = { exact: watched(mayClimb.readings.exact), any: watched(mayClimb.readings.any) };

const invariants = { ...ladder.invariants, prove: PROVE?.split(' ') };

export default defineConfig({ games: [{ ...ladder, invariants, rulings: { mayClimb: { ...mayClimb, readings } } }] });
