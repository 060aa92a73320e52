// BullMQ loads this in a thread of its own, which needs its own TypeScript loader.
import '../register-typescript.js';

export default (await import('./processor.ts')).processJob;
