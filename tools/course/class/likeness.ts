/** Finds pairs of submissions that have much of their code in common. It decides nothing. */

/** Of the smaller program. */
const LEAST_PERCENT = 60;
/** A program with fewer fingerprints than this is a few lines that anyone might write. */
const FEWEST_FINGERPRINTS = 40;
/** For each submission, so that a class in which all are alike gives no endless list. */
const MOST_PARTNERS = 5;

export interface Pair<Member> {
  readonly one: Member;
  readonly other: Member;
  readonly percent: number;
}

/** `fingerprints` come from fingerprints.ts. The most alike are first. */
export function findAlike<Member extends { readonly fingerprints: Uint32Array }>(
  all: readonly Member[],
): Pair<Member>[] {
  const members = all.filter(({ fingerprints }) => fingerprints.length >= FEWEST_FINGERPRINTS);
  const pairs = new Map<string, Pair<Member>>();
  members.forEach(({ fingerprints }, at) => {
    const own = new Set(fingerprints);
    const measure = (others: Uint32Array): number => {
      let shared = 0;
      for (const fingerprint of others) if (own.has(fingerprint)) shared++;
      return Math.floor((100 * shared) / Math.min(own.size, others.length));
    };
    const partners = members
      .map((member, place) => ({ place, percent: measure(member.fingerprints) }))
      .filter(({ place, percent }) => place !== at && percent >= LEAST_PERCENT)
      .sort((a, b) => b.percent - a.percent || Math.abs(a.place - at) - Math.abs(b.place - at));
    for (const { place, percent } of partners.slice(0, MOST_PARTNERS)) {
      const [first, second] = [Math.min(at, place), Math.max(at, place)];
      pairs.set(`${first} ${second}`, { one: members[first], other: members[second], percent });
    }
  });
  return [...pairs.values()].sort((a, b) => b.percent - a.percent);
}
