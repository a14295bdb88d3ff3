/**
 * The TypeScript compiler that manifest.json gives to mcconfig. It checks an entry module with
 * `tsc`, then joins all that it imports into one module, so that no manifest has to list the sources
 * (docs/xs.md has the reasons). It is JavaScript because make runs it with plain Node.
 */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { createRequire, SourceMap } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build, transform } from "esbuild";

/**
 * Against the SDK's own typings, which mcconfig has put into the project file.
 * @param {string} project
 * @returns {boolean}
 */
function checkTypes(project) {
  const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
  const command = [join(typescript, "bin", "tsc"), "-p", project, "--noEmit"];
  return spawnSync(process.execPath, command, { stdio: "inherit" }).status === 0;
}

/**
 * esbuild turns every top-level declaration into a var, which XS would have to keep in RAM. Each
 * that is never assigned to becomes a const again.
 * @param {string} code
 * @returns {Promise<string>}
 */
async function restoreConstants(code) {
  const lines = code.split("\n");
  const tried = lines.map((line) => line.replace(/^var (?=[^=]+=)/, "const "));
  const { warnings } = await transform(tried.join("\n"), { logLevel: "silent" });
  for (const { id, notes } of warnings) {
    const declaredAt = (notes[0]?.location?.line ?? 0) - 1;
    if (id === "assign-to-constant") tried[declaredAt] = lines[declaredAt];
  }
  return tried.join("\n");
}

/**
 * Tells xsc the .ts file and line of each line. A source map will not do: xsc reads one file from it.
 * @param {string} code
 * @param {SourceMap} map
 * @param {string} folder Where the map's paths start from.
 * @returns {string}
 */
function markSourceLines(code, map, folder) {
  let lastSource = "";
  const marked = code.split("\n").map((line, row) => {
    const origin = map.findEntry(row, line.search(/\S|$/));
    if (!("originalSource" in origin) || origin.generatedLine !== row) return line;
    // xsc reads ahead, and would put the last function of one file into the next.
    const gap = origin.originalSource !== lastSource && !line.startsWith(" ") ? ";;\n" : "";
    lastSource = origin.originalSource;
    return `${gap}//@line ${origin.originalLine + 1} "${resolve(folder, lastSource)}"\n${line}`;
  });
  return marked.join("\n");
}

/**
 * A build of a user's program names the module that stands in for mcu-app/main.ts.
 * @param {import("esbuild").PluginBuild} build
 * @returns {void}
 */
function replaceProgram(build) {
  const source = process.env.MASTERMIND_PROGRAM;
  const contents = `export * from ${JSON.stringify(source)};`;
  if (source) build.onLoad({ filter: /mcu-app[\\/]main\.ts$/ }, () => ({ contents }));
}

/**
 * @param {string} entry
 * @param {boolean} isDebug
 * @returns {Promise<string>}
 */
async function bundle(entry, isDebug) {
  const folder = realpathSync(dirname(entry));
  const { outputFiles } = await build({
    entryPoints: [entry],
    absWorkingDir: folder,
    outdir: folder,
    bundle: true,
    packages: "external",
    plugins: [{ name: "program", setup: replaceProgram }],
    format: "esm",
    target: "es2022",
    charset: "utf8",
    // A mark between the lines of a text would become a part of it.
    supported: { "template-literal": !isDebug },
    sourcemap: isDebug && "external",
    write: false,
  });
  const [script] = outputFiles.filter(({ path }) => path.endsWith(".js"));
  const [map] = outputFiles.filter(({ path }) => path.endsWith(".map"));
  const code = await restoreConstants(script.text);
  return isDebug ? markSourceLines(code, new SourceMap(JSON.parse(map.text)), folder) : code;
}

/**
 * @param {string} path
 * @returns {string}
 */
function readIfThere(path) {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

/**
 * Apple's make reads file times in whole seconds, and takes equal times for up to date.
 * @param {number} timeMs
 * @returns {number}
 */
function nextSecondMs(timeMs) {
  return 1000 * (Math.floor(timeMs / 1000) + 1);
}

const project = process.argv[3];
const { extends: baseProject, compilerOptions, files } = JSON.parse(readFileSync(project, "utf8"));
const output = join(compilerOptions.outDir, relative(compilerOptions.rootDir, files[0])).replace(
  /\.ts$/,
  ".js",
);
if (!checkTypes(project)) process.exit(1);

const isDebug = /[\\/]debug[\\/][^\\/]+[\\/]modules[\\/]/.test(project);
const text = await bundle(files[0], isDebug);
// From here on, whatever is written is newer than all that an earlier build left. The margin is
// for the clock of the file system, which lags a little.
await sleep(Math.max(0, nextSecondMs(performance.timeOrigin) + 50 - Date.now()));

// An unchanged output is left alone, to save the link. It counts as changed if another checkout has
// built here since, or with another mc/config, which make might not see to be newer than the link.
const config = readIfThere(join(dirname(baseProject), "..", "mc.config.js"));
const fingerprint = createHash("sha256").update([files[0], config, text].join()).digest("hex");
const note = join(compilerOptions.outDir, "fingerprint.txt");
if (!existsSync(output) || readIfThere(note) !== fingerprint) {
  mkdirSync(dirname(output), { recursive: true });
  writeFileSync(output, text);
  writeFileSync(note, fingerprint);
}

// make knows of the entry alone. With a prerequisite that is newer than the output, it comes back
// here at every build, so a change to any other source is never missed.
const later = new Date(nextSecondMs(Date.now()));
utimesSync(baseProject, later, later);
