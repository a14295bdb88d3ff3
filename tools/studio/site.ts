/** Makes the studio: static files that work under any path, and from a disk too. */
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import type { Course } from "../course/course.js";
import { readMarkerParts } from "../course/marker-parts.js";
import { describeFileError, UsageError } from "../errors.js";
import { PROJECT_DIR, requireHere, VERSION } from "../files.js";
import { CONTENTS_FILE, type Kit, writeContents } from "../kit/kit.js";
import { readGameDeclarations } from "../own-game/declarations.js";
import { PARCEL_FOLDER, pack } from "./pack.js";
import { readProjects } from "./projects.js";
import type { KitSetup, Setup } from "./setup.js";

/** By relative paths. */
export type Site = Map<string, Uint8Array | string>;
type Parcels = Record<string, Uint8Array | string>;

const SOURCE_DIR = join(PROJECT_DIR, "tools/studio");
const PAGE_SCRIPT = "studio.js";

/** Three workers need TypeScript. It is one parcel, which the page puts before each of them. */
const SHARED_TYPESCRIPT: Plugin = {
  name: "shared TypeScript",
  setup(bundler): void {
    bundler.onResolve({ filter: /^typescript6$/ }, ({ path }) => ({ path, namespace: "shared" }));
    bundler.onLoad({ filter: /./, namespace: "shared" }, () => ({
      contents: "module.exports = self.typescript;",
    }));
  },
};

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    plugins: [SHARED_TYPESCRIPT],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    logLevel: "error",
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

async function makeWorkers(): Promise<Parcels> {
  const worker = (name: string): Promise<string> => bundle(join(SOURCE_DIR, `workers/${name}.ts`));
  const [typescript, language, board, marker, builder] = await Promise.all([
    bundle(requireHere.resolve("typescript6"), { plugins: [], globalName: "typescript" }),
    ...["language", "board", "marker", "builder"].map(worker),
  ]);
  const { declarations, examiner } = readMarkerParts();
  return {
    typescript,
    language,
    board,
    marker,
    builder,
    examiner,
    "exercise declarations": JSON.stringify(declarations),
    "game declarations": JSON.stringify(readGameDeclarations()),
  };
}

/** Reading a file checks it, so a damaged kit is refused here, and not in front of a student. */
async function readKitFiles(kit: Kit): Promise<Parcels> {
  const parcels: Parcels = { [`kit/${CONTENTS_FILE}`]: writeContents(kit.contents) };
  for (const path of Object.keys(kit.contents.files))
    if (/\.(uf2|js|wasm)$/.test(path)) parcels[`kit/${path}`] = await kit.file(path);
  return parcels;
}

function describeKit({ hasXsTools, contents }: Kit): KitSetup {
  const targets = Object.entries(contents.targets).map(
    ([name, { wiring, games, exercise, game }]) => [
      name,
      { wiring, images: { games: games.file, exercise: exercise.file, game: game.file } },
    ],
  );
  return { hasXsTools, targets: Object.fromEntries(targets) };
}

export async function makeStudio(course: Course, kit?: Kit): Promise<Site> {
  const contents = { ...(kit && (await readKitFiles(kit))), ...(await makeWorkers()) };
  const site: Site = new Map();
  const parcels: Record<string, string[]> = {};
  for (const [name, content] of Object.entries(contents)) {
    const pieces = pack(content);
    parcels[name] = [...pieces.keys()];
    for (const [path, piece] of pieces) site.set(path, piece);
  }
  // The kit's images and tools may only be passed on with these.
  for (const path of Object.keys(kit?.contents.files ?? {}))
    if (kit && path.startsWith("licences/")) site.set(path, await kit.file(path));
  const projects = readProjects(course);
  const setup: Setup = {
    version: VERSION,
    course,
    projects,
    parcels,
    kit: kit && describeKit(kit),
  };
  const define = { STUDIO_SETUP: JSON.stringify(setup) };
  return site
    .set(PAGE_SCRIPT, await bundle(join(SOURCE_DIR, "page/main.ts"), { define }))
    .set("studio.css", await bundle(join(SOURCE_DIR, "page/style.css")))
    .set("index.html", readFileSync(join(SOURCE_DIR, "page/index.html")));
}

/** It replaces an older studio, and nothing else. */
export function writeStudio(dir: string, site: Site): void {
  const isStudio = existsSync(join(dir, PAGE_SCRIPT)) && existsSync(join(dir, PARCEL_FOLDER));
  const taken = [...site.keys()].map((path) => join(dir, path)).find(existsSync);
  if (taken && !isStudio)
    throw new UsageError(`${taken} exists, so nothing was written: name another folder`);
  try {
    if (isStudio) rmSync(join(dir, PARCEL_FOLDER), { recursive: true });
    for (const [path, content] of site) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), content);
    }
  } catch (error) {
    throw new UsageError(`cannot write to ${dir}: ${describeFileError(error)}`);
  }
}
