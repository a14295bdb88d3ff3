/**
 * `npm run mutants FOLDER...` marks every mutant of some right solutions. It fails if one keeps 100%
 * that survivors.json does not explain, or if that file explains one that does not.
 */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { findWork } from "../../course/work/find-work.js";
import { listFolder } from "../../course/work/folder.js";
import { userPath } from "../../files.js";
import { type Fate, Judge } from "./judge.js";
import { listMutants } from "./mutate.js";

/** By the reason why they are right. */
const SURVIVORS: Record<string, string[]> = JSON.parse(
  readFileSync(new URL("survivors.json", import.meta.url), "utf8"),
);
const explained = new Set(Object.values(SURVIVORS).flat());
const counts: Record<Fate, number> = { "ill-typed": 0, caught: 0, survived: 0 };
const judge = new Judge();

for (const folder of process.argv.slice(2).map(userPath)) {
  const { files } = await findWork(listFolder(folder));
  if ((await judge.judge(files)) !== "survived") throw new Error(`${folder} does not get 100%`);
  for (const [path, text] of files) {
    for (const mutant of path.endsWith(".ts") ? listMutants(path, text) : []) {
      const name = `${basename(folder)} ${mutant.name}`;
      const fate = await judge.judge(new Map(files).set(path, mutant.text));
      const isExpected = (fate === "survived") === explained.has(name);
      counts[fate]++;
      console.log(`${fate}${isExpected ? "" : ", UNEXPECTEDLY"}: ${name}`);
      if (!isExpected) process.exitCode = 1;
    }
  }
}
console.log(counts);
