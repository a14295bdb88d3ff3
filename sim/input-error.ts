/** A key script or an image that cannot be played. The message names the fault, in one line. */
export class InputError extends Error {}
