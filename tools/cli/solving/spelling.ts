/** The board numbers its digits from 0; the classic game and its papers number the colours from 1. */
export function shiftCode(code: string, by: number): string {
  return by === 0 ? code : code.replace(/\d/g, (digit) => String(Number(digit) + by));
}

export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function listed(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}
