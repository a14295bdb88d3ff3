/** A kit's format, and reading one from wherever it is. It needs no Node. */
import type { Wiring } from "../../mcu-app/drivers/wiring.js";
import { crc32 } from "../../mcu-app/storage/crc32.js";
import { UsageError } from "../errors.js";
import { decodeText } from "../text.js";

export const CONTENTS_FILE = "kit.json";
export const XS_TOOLS = { script: "xs-tools/tools.js", wasm: "xs-tools/tools.wasm" } as const;
/** The SDK's storage partition starts here on every Pico. No UF2 of a kit reaches it. */
export const SAVES_AT = 0x1e8000;
const GET_ANOTHER = 'copy the kit again, or make a new one with "mastermind kit"';

export type HostName = "exercise" | "game";

export interface Image {
  readonly file: string;
  /** Where the wiring goes. Places count from the start of the flash. */
  readonly wiring: { readonly at: number; readonly bytes: number };
}

/** An image that runs a mod, and what a mod has to know of it. */
export interface HostImage extends Image {
  readonly modAt: number;
  /** Major and minor, as in "17.8". */
  readonly xsVersion: string;
  /** The names that XS has numbered, by their numbers. One that is no name is null. */
  readonly keys: readonly (string | null)[];
  /** XS's table of how long each instruction is. */
  readonly codeSizes: readonly number[];
  /** The most that XS can give to all objects, and to strings, arrays and buffers among them. */
  readonly memory: { readonly bytes: number; readonly chunkBytes: number };
}

export interface KitTarget extends Record<HostName, HostImage> {
  /** The wiring of the ready UF2, and of any other for which none is given. */
  readonly wiring: Wiring;
  readonly games: Image;
}

export interface Contents {
  /** Of this package. */
  readonly version: string;
  readonly sdkVersion: string;
  readonly targets: Readonly<Record<string, KitTarget>>;
  /** The checksum of each image and tool. */
  readonly files: Readonly<Record<string, number>>;
}

/** Takes a path inside the kit. It throws if there is no such file. */
export type ReadKitFile = (path: string) => Promise<Uint8Array>;

/** A kit has the very package that made it, as `npm pack` names it. */
export function packageFile(version: string): string {
  return `mastermind-mcu-${version}.tgz`;
}

export function inKilobytes(bytes: number): string {
  return `${Math.ceil(bytes / 1024)} KB`;
}

export function checksum(bytes: Uint8Array): number {
  return crc32(bytes, 0, bytes.length, 0) >>> 0;
}

function checksumOf(contents: Contents): number {
  return checksum(new TextEncoder().encode(JSON.stringify(contents)));
}

export function writeContents(contents: Contents): string {
  return JSON.stringify({ ...contents, checksum: checksumOf(contents) });
}

export class Kit {
  private constructor(
    readonly contents: Contents,
    private readonly read: ReadKitFile,
  ) {}

  /** `version` is this package's: a kit's hosts fit only the compiler that they were made with. */
  static async open(read: ReadKitFile, version: string): Promise<Kit> {
    const text = decodeText(await read(CONTENTS_FILE));
    const damaged = new UsageError(`the kit's ${CONTENTS_FILE} is damaged: ${GET_ANOTHER}`);
    let written: Contents & { readonly checksum: number };
    try {
      written = { ...JSON.parse(text) };
    } catch {
      throw damaged;
    }
    const { checksum: expected, ...contents } = written;
    if (typeof contents.version === "string" && contents.version !== version)
      throw new UsageError(
        `the kit is of version ${contents.version}, and this is mastermind ${version}: get a kit of ${version}, or run "npm install --global ${packageFile(contents.version)}" in the kit's folder`,
      );
    if (checksumOf(contents) !== expected) throw damaged;
    return new Kit(contents, read);
  }

  get hasXsTools(): boolean {
    return XS_TOOLS.wasm in this.contents.files;
  }

  target(name: string): KitTarget {
    const { targets } = this.contents;
    if (Object.hasOwn(targets, name)) return targets[name];
    throw new UsageError(
      `the kit is for ${Object.keys(targets).join(" and ")}, not for ${name}: name the board that you have, or get a kit from "mastermind kit ${name}"`,
    );
  }

  async file(path: string): Promise<Uint8Array> {
    const bytes = await this.read(path).catch(({ message }: Error) => {
      throw new UsageError(`${message}; ${GET_ANOTHER}`);
    });
    if (checksum(bytes) === this.contents.files[path]) return bytes;
    throw new UsageError(`${path} is damaged, or not this kit's own: ${GET_ANOTHER}`);
  }
}
