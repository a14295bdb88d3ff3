import { join } from "node:path";
import type { Command } from "commander";
import { outputDir, userPath } from "../files.js";
import { chooseKit } from "./kit-commands.js";
import { wholeNumber } from "./options.js";

const USUAL_PORT = 8100;

interface StudioOptions {
  readonly out?: string | true;
  readonly port: number;
  readonly host: string;
  readonly kit?: string;
  readonly course?: string;
}

async function studio(options: StudioOptions): Promise<void> {
  const { out, host, port } = options;
  const course = (await import("../course/skeleton.js")).readCourse(options.course);
  const kitDir = chooseKit("pico", { kit: options.kit });
  const kit = kitDir ? await (await import("../kit/disk.js")).openKit(kitDir) : undefined;
  const { makeStudio, writeStudio } = await import("../studio/site.js");
  const site = await makeStudio(course, kit);
  if (out === undefined) {
    await (await import("../studio/serve.js")).serveStudio(site, host, port);
    const name = host.includes(":") ? `[${host}]` : host;
    console.log(`The studio is at http://${name}:${port}/   (Ctrl-C stops the server)`);
  } else {
    const dir = out === true ? join(outputDir(undefined), "studio") : userPath(out);
    writeStudio(dir, site);
    console.log(`Wrote ${join(dir, "index.html")}`);
  }
  if (!kit) console.log("Without --kit, it has no download for the board.");
  else if (!kit.hasXsTools)
    console.log("The kit has no XS tools, so only the built-in games can be downloaded.");
}

export function defineStudio(program: Command): void {
  program
    .command("studio")
    .description("serve a web page in which to write, run, mark and download a program")
    .option("--out [folder]", "write it as static files instead")
    .option("--kit <folder>", "the kit that downloads are made from (or set MASTERMIND_KIT)")
    .option("--course <file>", "the weights, pass mark, tries and language, as JSON")
    .option("--port <number>", "where it is served", wholeNumber(1, 65_535), USUAL_PORT)
    .option("--host <address>", "0.0.0.0 lets other computers on your network in", "127.0.0.1")
    .action(studio);
}
