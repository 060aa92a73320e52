// Solves Pig to 100, and fails unless it finds the chance that Neller and Presser published.
import { odds } from 'rules-lawyer/verifier';
import { pig } from '../../examples/pig.ts';

const PUBLISHED = '0.5306';

const { wins, states } = await odds(pig, 'best', { scope: 'printed' });
const { userCPUTime, maxRSS } = process.resourceUsage();
console.log(`The first player wins ${wins?.[0].toFixed(6)} under best play (published: ${PUBLISHED}).`);
console.log(
  `${states.toLocaleString('en')} states, ${(userCPUTime / 1e6).toFixed(1)} s of CPU, ${Math.round(maxRSS / 1024)} MB`,
);
if (wins?.[0].toFixed(4) !== PUBLISHED) process.exitCode = 1;
