/** What a student is handed, for a given course. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_DIR, readUserFile } from "../files.js";
import { MEGABYTE } from "../read-file.js";
import { decodeText } from "../text.js";
import { type Course, DEFAULT_COURSE, parseCourse } from "./course.js";
import { fillInTask } from "./task.js";

const SKELETON_DIR = "tools/course/skeleton";
/** It is not among the skeleton's files, as npm leaves one of that name out of a package. */
const GIT_IGNORE = "node_modules/\nmastermind-build/\npackage-lock.json\n/*.tgz\n";

export function readCourse(path: string | undefined): Course {
  if (path === undefined) return DEFAULT_COURSE;
  return parseCourse(decodeText(readUserFile(path, "course file", MEGABYTE)), path);
}

/** The texts by their paths. */
export function readSkeleton(course: Course): Map<string, string> {
  const read = (...path: string[]): string => readFileSync(join(PROJECT_DIR, ...path), "utf8");
  const files = readdirSync(join(PROJECT_DIR, SKELETON_DIR), { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(PROJECT_DIR, SKELETON_DIR, name)).isFile())
    .map((name): [string, string] => [name.replaceAll("\\", "/"), read(SKELETON_DIR, name)]);
  files.push(
    [".gitignore", GIT_IGNORE],
    ["course.json", `${JSON.stringify(course, undefined, 2)}\n`],
    ["TASK.md", fillInTask(read(`tools/course/task/${course.language}.md`), course)],
    ["types/board.d.ts", read("mcu-app/exercise/board.d.ts")],
  );
  return new Map(files.sort());
}
