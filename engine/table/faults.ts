/** Play reached a point that the model cannot go past. It is a violation of the built-in claim named. */
export class PlayFault extends Error {
  constructor(
    readonly claim: 'zones-in-bounds' | 'moves-settle',
    message: string,
  ) {
    super(message);
  }
}

export function overflow(message: string): PlayFault {
  return new PlayFault('zones-in-bounds', message);
}

export function tooManyCards(): PlayFault {
  return overflow('The piles would hold more cards than the game has.');
}

/** Runs some play, and gives back the fault that stopped it, if one did. */
export function faultOf(play: () => unknown): PlayFault | undefined {
  try {
    play();
    return undefined;
  } catch (error) {
    if (error instanceof PlayFault) return error;
    throw error;
  }
}
