/** Exit statuses. Bad input outranks a violation, which outranks unfinished work. */
export const VIOLATED = 1;
export const BAD_INPUT = 2;
export const UNFINISHED = 3;
