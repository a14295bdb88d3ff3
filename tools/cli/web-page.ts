/** Bundles the page, which needs nothing but its own three files. */

import { join } from "node:path";
import { type BuildOptions, build, context, type Plugin } from "esbuild";
import { ToolError } from "../errors.js";
import { PROJECT_DIR } from "../files.js";

const SOURCES: readonly string[] = [
  "sim/web/index.html",
  "sim/web/style.css",
  "tools/hosts/web/main.ts",
];

function bundling(outdir: string, plugins: Plugin[]): BuildOptions {
  return {
    entryPoints: SOURCES.map((path) => join(PROJECT_DIR, path)),
    entryNames: "[name]",
    outdir,
    plugins,
    bundle: true,
    minify: true,
    // A classic script, unlike a module, also loads from a file:// address.
    format: "iife",
    target: "es2022",
    loader: { ".html": "copy" },
    logLevel: "silent",
  };
}

function complain(error: Error): never {
  throw new ToolError(error.message);
}

export async function writePage(dir: string, plugins: Plugin[] = []): Promise<string> {
  await build(bundling(dir, plugins)).catch(complain);
  return join(dir, "index.html");
}

interface Server {
  readonly url: string;
  /** Builds the page again, and tells those that are open if it has changed. */
  refresh(): void;
  stop(): Promise<void>;
}

/** Each reload gets the sources as they are then. Nothing is written to disk. */
export async function servePage(
  host: string,
  port?: number,
  plugins: Plugin[] = [],
): Promise<Server> {
  const bundler = await context({
    ...bundling(join(PROJECT_DIR, "build/web"), plugins),
    write: false,
  });
  // A build that is under way may have read the files before they were saved, so the next one waits.
  let building: Promise<unknown> = Promise.resolve();
  function refresh(): void {
    building = building
      .then(() => bundler.rebuild())
      .catch(({ message }) => console.error(message));
  }
  try {
    await bundler.rebuild();
    const server = await bundler.serve({ host, port });
    return {
      url: `http://${server.hosts.at(-1)}:${server.port}/`,
      refresh,
      stop: (): Promise<void> => bundler.dispose(),
    };
  } catch (error) {
    await bundler.dispose();
    return complain(error as Error);
  }
}
