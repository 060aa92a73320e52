import { useEffect } from 'preact/hooks';
import { unattended } from '../engine/play/autoplay.ts';
import type { Desk } from './desk.ts';

const CHOICE_MILLISECONDS = 600;
const FORCED_MILLISECONDS = 120;
/** How long quick play goes on between two redraws. */
const BURST_MILLISECONDS = 200;

/** Lets policies and chance move, slowly enough to follow unless play is quick. */
export function useAutoplay(desk: Desk, isQuick: boolean, isHeld: boolean): void {
  const { sitting } = desk;
  useEffect(() => {
    const options = isHeld || !desk.isLive ? [] : unattended(desk.match, desk.at, sitting);
    if (options.length === 0) return undefined;
    const timer = setTimeout(
      () => desk.attempt(() => advance(desk, isQuick ? BURST_MILLISECONDS : 0)),
      isQuick ? 0 : options.length > 1 ? CHOICE_MILLISECONDS : FORCED_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  }, [desk, sitting, isQuick, isHeld]);
}

function advance(desk: Desk, milliseconds: number): void {
  const end = performance.now() + milliseconds;
  do {
    const { due } = desk;
    const move = due && desk.settle(due);
    if (!move) return;
    desk.playOn([move]);
  } while (performance.now() < end);
}
