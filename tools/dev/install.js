import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/**
 * Runs `npm ci` in a package's folder, unless all that it names is installed.
 * @param {URL} folder
 * @param {readonly string[]} flags
 * @returns {void}
 */
export function installIfNeeded(folder, flags) {
  const { dependencies, devDependencies } = JSON.parse(
    readFileSync(new URL("package.json", folder), "utf8"),
  );
  // npm writes the first of these last, so an interrupted install does not count.
  const needed = [".package-lock.json", ...Object.keys({ ...dependencies, ...devDependencies })];
  if (needed.every((name) => existsSync(new URL(`node_modules/${name}`, folder)))) return;
  console.error("Installing the dependencies, once...");
  // Standard input and output are left alone: they may be a key script and its JSON. On Windows,
  // only a shell can start npm.
  const { status } = spawnSync(
    ["npm ci --no-audit --no-fund --loglevel=error", ...flags].join(" "),
    {
      cwd: folder,
      shell: true,
      stdio: ["ignore", 2, 2],
    },
  );
  if (status === 0) return;
  console.error("The dependencies could not be installed. npm's reason is above.");
  process.exit(1);
}
