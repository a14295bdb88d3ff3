/** Runs the SDK's `xsc` and `xsa` as WebAssembly, under Node or in a browser. */
import { ToolError } from "../errors.js";
import { decodeText } from "../text.js";

/** Turns the text of one JavaScript module into an XS archive, which calls it "program". */
export type XsCompiler = (source: string) => Promise<Uint8Array>;

/** Whoever runs the tools stops them after this long: in a browser, by ending their worker. */
export const LONGEST_COMPILE_MS = 20_000;

const WASM_PAGE_BYTES = 65_536;
const ROOM_BYTES = 128 * 2 ** 20;

/** What the tools' script makes. */
interface Tools {
  callMain(args: string[]): number;
  readonly FS: {
    chdir(path: string): void;
    writeFile(path: string, text: string): void;
    readFile(path: string): Uint8Array;
  };
}

interface ToolExports {
  readonly memory: { grow(pages: number): number; readonly buffer: ArrayBuffer };
  readonly _emscripten_stack_restore?: (top: number) => void;
}

/** Neither Node's typings nor TypeScript's own, without those of a page, have this. */
declare const WebAssembly: {
  instantiate(bytes: Uint8Array, imports: object): Promise<{ instance: { exports: ToolExports } }>;
};

/**
 * The tools' stack is 64 KB, and a few dozen `else if`s in a row run over it, into their own data.
 * This moves it to the top of a large memory, far above all that their heap can reach.
 */
function enlargeStack({ memory, _emscripten_stack_restore }: ToolExports): void {
  memory.grow(ROOM_BYTES / WASM_PAGE_BYTES);
  _emscripten_stack_restore?.(memory.buffer.byteLength);
}

/** Each call of a tool goes through `guard`. */
export function wasmCompiler(
  script: Uint8Array,
  wasm: Uint8Array,
  guard = (run: () => number): number => run(),
): XsCompiler {
  return async (source) => {
    const url = `data:text/javascript,${encodeURIComponent(decodeText(script))}`;
    const { default: start } = await import(url);
    const said: string[] = [];
    const tools: Tools = await new Promise((resolve, reject) => {
      start({
        print: (line: string) => said.push(line),
        printErr: (line: string) => said.push(line),
        locateFile: (name: string) => name,
        // Left to itself, the script would fetch its WebAssembly from a web server.
        instantiateWasm(imports: object, onReady: (instance: object) => void): void {
          WebAssembly.instantiate(wasm, imports)
            .then(({ instance }) => {
              enlargeStack(instance.exports);
              onReady(instance);
            })
            .catch(reject);
        },
      }).then(resolve, reject);
    });
    tools.FS.chdir("/tmp");
    tools.FS.writeFile("program.js", source);
    for (const command of ["xsc -e program.js", "xsa -r program program.xsb"]) {
      if (guard(() => tools.callMain(command.split(" "))) !== 0)
        throw new ToolError(`XS cannot compile this program: ${said.join(" ")}`);
    }
    return tools.FS.readFile("program.xsa");
  };
}
