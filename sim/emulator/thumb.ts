/**
 * The common Thumb instructions (ARMv6-M manual, A5.2) as JavaScript, with rp2040js's cycle counts.
 * The text works on `r0` to `r14`, `pc`, the flags `N`, `Z`, `C` and `V`, the views `ram` and `flash`,
 * the flash's `cache`, and the scratch values `a`, `b` and `s`.
 */

export interface Instruction {
  readonly code: string;
  readonly cycles: number;
  /** What has to hold, or else the instruction is left to rp2040js. */
  readonly guard?: string;
  /** Where it goes on, if not at the next one: an address, or "pc" if the code works that out. */
  readonly next?: number | "pc";
  /** It jumps to `to`, in one more cycle, if the condition holds. */
  readonly branch?: { readonly condition: string; readonly to: number };
}

export const RAM_START = 0x20000000;
export const RAM_BYTES: number = 264 * 1024;
const SP = 13;
const LR = 14;
const PC = 15;

/** Each odd condition is the opposite of the even one before it. */
const CONDITIONS: readonly string[] = ["Z", "C", "N", "V", "C&&!Z", "N===V", "N===V&&!Z"];
/** As numbered in the loads and stores that take a register as their offset. */
const ACCESSES: readonly string[] = [
  "setInt32",
  "setInt16",
  "setInt8",
  "getInt8",
  "getInt32",
  "getUint16",
  "getUint8",
  "getInt16",
];

function quick(code: string): Instruction {
  return { code, cycles: 1 };
}

/** Sets N and Z too. */
function set(target: string, value: string): Instruction {
  return quick(`${target}=${value};N=${target}<0;Z=${target}===0;`);
}

function add(target: string, one: string, other: string, carry = "0"): Instruction {
  const sum = `a=${one};b=${other};s=(a+b+${carry})|0;C=((a&b)|((a|b)&~s))<0;V=((a^s)&(b^s))<0;`;
  return quick(sum + set(target, "s").code);
}

function subtract(target: string, one: string, other: string, carry = "1"): Instruction {
  return add(target, one, `~${other}`, carry);
}

function shift(target: string, value: string, kind: number, places: string): Instruction {
  const operator = ["<<", ">>>", ">>"][kind];
  const lastOut = kind === 0 ? "(a<<(b-1))<0" : "((a>>(b-1))&1)!==0";
  return quick(
    `a=${value};b=${places};if(b>0)C=${lastOut};${set(target, `(a${operator}b)|0`).code}`,
  );
}

/** Leaves the address's offset in `a`. */
function isInRam(address: string, bytes: number): string {
  return `(a=(${address}-${RAM_START})|0)>=0&&a<=${RAM_BYTES - bytes}`;
}

function access(method: string, register: string, address: string): Instruction {
  const inRam = isInRam(address, 4);
  if (method.startsWith("set"))
    return { guard: inRam, code: `ram.${method}(a,${register},true);`, cycles: 2 };
  const fromFlash = `flash.${method}(cache.touch(a+${RAM_START})&0xffffff,true)`;
  return {
    guard: `${inRam}||a>>24===-16`,
    code: `${register}=a>=0?ram.${method}(a,true):${fromFlash};`,
    cycles: 2,
  };
}

/** LDM, STM, PUSH and POP, on the registers that have a bit in `list`. */
function transfer(list: number, isLoad: boolean, pointer: number, isDown = false): Instruction {
  const numbers = Array.from({ length: 16 }, (_, at) => at).filter((at) => list & (1 << at));
  const bytes = 4 * numbers.length;
  const moves = numbers.map((number, at) => {
    if (!isLoad) return `ram.setInt32(a+${4 * at},r${number},true);`;
    return number === PC ? "pc=b;" : `r${number}=ram.getInt32(a+${4 * at},true);`;
  });
  if (!(list & (1 << pointer)))
    moves.push(`r${pointer}=(r${pointer}+${isDown ? -bytes : bytes})|0;`);
  const code = moves.join("");
  const guard = isInRam(`r${pointer}-${isDown ? bytes : 0}`, bytes);
  const cycles = 1 + numbers.filter((number) => number < 8).length;
  if (!(list & (1 << PC))) return { guard, code, cycles };
  // A negative address returns from an interrupt.
  const isReturn = `${guard}&&(b=ram.getInt32(a+${bytes - 4},true))>=0`;
  return { guard: isReturn, code, cycles: cycles + 2, next: "pc" };
}

/** A5.2.2. */
function calculate(opcode: number, one: string, other: string): Instruction | undefined {
  const kind = (opcode >> 6) & 0xf;
  switch (kind) {
    case 0b0000:
      return set(one, `${one}&${other}`);
    case 0b0001:
      return set(one, `${one}^${other}`);
    case 0b0010:
    case 0b0011:
    case 0b0100:
      return { ...shift(one, one, kind - 2, `${other}&0xff`), guard: `(${other}&0xff)<32` };
    case 0b0101:
      return add(one, one, other, "(C?1:0)");
    case 0b0110:
      return subtract(one, one, other, "(C?1:0)");
    case 0b1000:
      return set("s", `${one}&${other}`);
    case 0b1001:
      return subtract(one, "0", other);
    case 0b1010:
      return subtract("s", one, other);
    case 0b1100:
      return set(one, `${one}|${other}`);
    case 0b1101:
      return set(one, `Math.imul(${one},${other})`);
    case 0b1110:
      return set(one, `${one}&~${other}`);
    case 0b1111:
      return set(one, `~${other}`);
    default:
      return undefined;
  }
}

/** A5.2.3: ADD, CMP, MOV, BX and BLX. */
function useAnyRegisters(opcode: number, address: number): Instruction | undefined {
  const source = (opcode >> 3) & 0xf;
  const target = ((opcode >> 4) & 8) | (opcode & 7);
  const kind = (opcode >> 8) & 3;
  if (source === PC) return undefined;
  const jump = { guard: `r${source}>=0`, code: `pc=r${source};`, cycles: 2, next: "pc" } as const;
  if ((kind === 3 && target === 0) || (kind === 2 && target === PC)) return jump;
  if (kind === 3 && target === 8 && source !== LR)
    return { ...jump, code: `${jump.code}r${LR}=${address + 3};` };
  if (kind === 3 || target === PC || target === SP) return undefined;
  if (kind === 1) return subtract("s", `r${target}`, `r${source}`);
  return quick(`r${target}=${kind === 0 ? `(r${target}+r${source})|0` : `r${source}`};`);
}

/** A5.2.5: moving SP, extending a byte or a half, PUSH and POP. */
function doSundry(opcode: number, target: string, source: string): Instruction | undefined {
  const links = (opcode >> 8) & 1;
  switch ((opcode >> 8) & 0xf) {
    case 0b0000:
      return quick(`r${SP}=(r${SP}+${(opcode & 0x80 ? -4 : 4) * (opcode & 0x7f)})|0;`);
    case 0b0010: {
      const spare = opcode & 0x40 ? 24 : 16;
      return quick(`${target}=${source}<<${spare}${opcode & 0x80 ? ">>>" : ">>"}${spare};`);
    }
    case 0b0100:
    case 0b0101:
      return transfer((opcode & 0xff) | (links << LR), false, SP, true);
    case 0b1100:
    case 0b1101:
      return transfer((opcode & 0xff) | (links << PC), true, SP);
    default:
      return undefined;
  }
}

/** `fetch` gives the half-word at an address. A rare instruction gives nothing. */
export function decode(
  address: number,
  fetch: (address: number) => number,
): Instruction | undefined {
  const opcode = fetch(address);
  const [low, middle, third, high] = [0, 3, 6, 8].map((bit) => `r${(opcode >> bit) & 7}`);
  const five = (opcode >> 6) & 0x1f;
  const byte = opcode & 0xff;
  const isLoad = (opcode & 0x800) !== 0;
  const base = address + 4;
  switch (opcode >> 11) {
    case 0b00000:
      return shift(low, middle, 0, `${five}`);
    case 0b00001:
    case 0b00010:
      return five > 0 ? shift(low, middle, opcode >> 11, `${five}`) : undefined;
    case 0b00011:
      return (opcode & 0x200 ? subtract : add)(low, middle, opcode & 0x400 ? `${five & 7}` : third);
    case 0b00100:
      return set(high, `${byte}`);
    case 0b00101:
      return subtract("s", high, `${byte}`);
    case 0b00110:
      return add(high, high, `${byte}`);
    case 0b00111:
      return subtract(high, high, `${byte}`);
    case 0b01000:
      return opcode & 0x400 ? useAnyRegisters(opcode, address) : calculate(opcode, low, middle);
    case 0b01001:
      return access("getInt32", high, `${(base & ~3) + 4 * byte}`);
    case 0b01010:
    case 0b01011:
      return access(ACCESSES[(opcode >> 9) & 7], low, `${middle}+${third}`);
    case 0b01100:
    case 0b01101:
      return access(isLoad ? "getInt32" : "setInt32", low, `${middle}+${4 * five}`);
    case 0b01110:
    case 0b01111:
      return access(isLoad ? "getUint8" : "setInt8", low, `${middle}+${five}`);
    case 0b10000:
    case 0b10001:
      return access(isLoad ? "getUint16" : "setInt16", low, `${middle}+${2 * five}`);
    case 0b10010:
    case 0b10011:
      return access(isLoad ? "getInt32" : "setInt32", high, `r${SP}+${4 * byte}`);
    case 0b10101:
      return quick(`${high}=(r${SP}+${4 * byte})|0;`);
    case 0b10110:
    case 0b10111:
      return doSundry(opcode, low, middle);
    case 0b11000:
    case 0b11001:
      return transfer(byte, isLoad, (opcode >> 8) & 7);
    case 0b11010:
    case 0b11011: {
      const even = CONDITIONS[(opcode >> 9) & 7];
      const condition = opcode & 0x100 ? `!(${even})` : even;
      const branch = { condition, to: base + ((opcode << 24) >> 23) };
      return even ? { code: "", cycles: 1, branch } : undefined;
    }
    case 0b11100:
      return { code: "", cycles: 2, next: base + ((opcode << 21) >> 20) };
    case 0b11110: {
      // BL, as far as 4 MB.
      const second = fetch(address + 2);
      if (second >> 11 !== 0b11111) return undefined;
      const next = base + ((opcode << 21) >> 9) + 2 * (second & 0x7ff);
      return { code: `r${LR}=${base | 1};`, cycles: 3, next };
    }
    default:
      return undefined;
  }
}
