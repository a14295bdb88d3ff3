import { join } from "node:path";
import type { Command } from "commander";
import { outputDir, userPath } from "../files.js";
import { wholeNumber } from "./options.js";
import {
  chooseProgram,
  exerciseOption,
  gameFolderOption,
  type ProgramOptions,
  programInPage,
} from "./program-options.js";

interface WebOptions extends ProgramOptions {
  readonly out?: string | true;
  readonly port?: number;
  readonly host: string;
}

async function web({ out, port, host, ...program }: WebOptions): Promise<void> {
  const plugins = await programInPage(program, out === undefined);
  const { servePage, writePage } = await import("./web-page.js");
  if (out === undefined) {
    const { url, refresh } = await servePage(host, port, plugins);
    const dir = chooseProgram(program)?.dir;
    if (dir) (await import("../user-program/saves.js")).watchSaves(dir, refresh, console.error);
    console.log(`Play at ${url}   (Ctrl-C stops the server)`);
    return;
  }
  const dir = out === true ? join(outputDir(undefined), "web") : userPath(out);
  console.log(`Wrote ${await writePage(dir, plugins)}`);
}

export function defineWeb(program: Command): void {
  program
    .command("web")
    .description("serve the board as a web page")
    .option("--port <number>", "default: the first free one from 8000", wholeNumber(1, 65_535))
    .option("--host <address>", "0.0.0.0 lets a phone on your network in", "127.0.0.1")
    .option("--out [folder]", "write the page as static files instead")
    .addOption(gameFolderOption())
    .addOption(exerciseOption())
    .action(web);
}
