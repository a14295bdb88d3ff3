/** What the watched firmware tells the benchmark. A report is an event, with a number above it. */
export const EVENT_BITS = 3;
/** An action is given time. The number is how soon its step was due before that... */
export const DUE_IN = 0;
/** ...and then, how much time has passed. */
export const ELAPSED = 1;
/** An action is given a press of this button. */
export const PRESS = 2;
/** The LCD has all that has been drawn. */
export const DRAWN = 3;
/** Another screen has come to the top. */
export const SCREEN = 4;
/** An action draws a frame. */
export const FRAME = 5;
