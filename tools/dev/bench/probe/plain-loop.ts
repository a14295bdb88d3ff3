/** The obvious way to count the secrets that fit a clue, made as fast as a loop can be. */

/** Each secret without repeats as one integer: four bits a place, and above them a bit for each digit. */
export function packSecrets(): Int32Array {
  const secrets = new Int32Array(5040);
  let count = 0;
  for (let number = 0; number < 10_000; number++) {
    const packed = packCode(number);
    if (BIT_COUNTS[packed >> 16] === 4) secrets[count++] = packed;
  }
  return secrets;
}

export function packCode(number: number): number {
  let packed = 0;
  for (let shift = 0, rest = number; shift < 16; shift += 4, rest = (rest / 10) | 0) {
    packed |= ((rest % 10) << shift) | (0x10000 << (rest % 10));
  }
  return packed;
}

const BIT_COUNTS: Uint8Array = new Uint8Array(1024).map(
  (_, bits) => bits.toString(2).split("1").length - 1,
);

export function countFitting(secrets: Int32Array, guess: number, a: number, b: number): number {
  let count = 0;
  for (let at = secrets.length - 1; at >= 0; at--) {
    const secret = secrets[at];
    if (BIT_COUNTS[(secret & guess) >> 16] !== a + b) continue;
    const moved = secret ^ guess;
    if (+!(moved & 0xf) + +!(moved & 0xf0) + +!(moved & 0xf00) + +!(moved & 0xf000) === a) count++;
  }
  return count;
}
