import { crc32 } from "../../mcu-app/storage/crc32.js";
import { keyValueStore } from "../../mcu-app/storage/key-value-store.js";
import { Flash } from "../../sim/parts/flash.js";

export function mapStore(values = new Map()) {
  return keyValueStore({
    read: (key) => values.get(key),
    write: (key, value) => values.set(key, value),
    delete: (key) => values.delete(key),
  });
}

/** A slot with a right checksum, whatever it holds. */
export function slotWith(version, sequence, payload) {
  const bytes = new Uint8Array(payload.length + 11);
  bytes.set([0x4d, version, payload.length, sequence, 0, 0, 0, ...payload]);
  const end = bytes.length - 4;
  new DataView(bytes.buffer).setInt32(end, crc32(bytes, 0, end, 0), true);
  return bytes;
}

export function flashOf(bytes) {
  const flash = new Flash();
  flash.bytes.set(bytes);
  return flash;
}

/** A state that is a count, written as that many bytes. */
export function counter(number, size = 1) {
  return {
    number,
    fresh: 0,
    write(count, out) {
      for (let at = 0; at < size; at++) out.number(count);
    },
    read(input) {
      const count = input.number();
      for (let at = 1; at < size; at++) input.number();
      return count;
    },
  };
}
