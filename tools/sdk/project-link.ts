/**
 * The SDK's makefiles cannot name a file with a space in its path. For a project in such a folder,
 * they get another that has copies of the few files which they read, and modules that lead back.
 */
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { PROJECT_DIR } from "../files.js";

const MANIFEST_FOLDERS: readonly string[] = ["mcu-app/boards", "tools/hosts/mcsim"];

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** The folder whose manifest.json the SDK is to build. */
export function projectForSdk(outDir: string): string {
  if (!/\s/.test(PROJECT_DIR)) return PROJECT_DIR;
  const link = join(outDir, "project");
  const files = MANIFEST_FOLDERS.flatMap((folder) =>
    readdirSync(join(PROJECT_DIR, folder)).map((name) => join(folder, name)),
  );
  for (const file of ["manifest.json", ...files]) {
    const real = join(PROJECT_DIR, file);
    const module = JSON.stringify(real.replace(/\.ts$/, ".js"));
    if (file.endsWith(".ts")) write(join(link, file), `export { default } from ${module};`);
    else cpSync(real, join(link, file), { recursive: true, preserveTimestamps: true });
  }
  const compiler = "tools/sdk/compile.js";
  const url = pathToFileURL(join(PROJECT_DIR, compiler));
  write(join(link, compiler), `import(${JSON.stringify(url)});`);
  return link;
}
