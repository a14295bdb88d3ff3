/** Reads what a student finds in the studio: the exercise, and a game of their own. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { LANGUAGES, type Language } from "../../mcu-app/console/text.js";
import { GAME_FILE, LCD_FILE, MAIN_FILE } from "../../mcu-app/exercise/modules.js";
import { GAME_FILE as OWN_GAME_FILE } from "../../mcu-app/own-game/definition.js";
import type { Course } from "../course/course.js";
import { readSkeleton } from "../course/skeleton.js";
import { PROJECT_DIR } from "../files.js";
import { readTemplate } from "../own-game/template.js";
import { SORTS } from "../user-program/sorts.js";
import type { Project, Setup } from "./setup.js";

function inEachLanguage(write: (language: Language) => string): Project["task"] {
  const pages = LANGUAGES.map((language) => [language, marked(write(language), { async: false })]);
  return Object.fromEntries(pages);
}

function pick(files: ReadonlyMap<string, string>, paths: string[]): Record<string, string> {
  return Object.fromEntries(paths.map((path) => [path, files.get(path) ?? ""]));
}

function readExercise(course: Course): Project {
  const skeleton = readSkeleton(course);
  return {
    task: inEachLanguage((language) => {
      const task = readSkeleton({ ...course, language }).get("TASK.md") ?? "";
      // The last section is about the command line.
      return task.slice(0, task.lastIndexOf("\n## "));
    }),
    folder: SORTS.exercise.under,
    starter: pick(skeleton, [LCD_FILE, MAIN_FILE, GAME_FILE, "README"]),
    reference: pick(skeleton, ["types/board.d.ts"]),
    extras: {},
  };
}

/** The manual's examples and its reference. Its other pages are not here, so links become words. */
function readGameManual(): string {
  const read = (page: string): string => readFileSync(join(PROJECT_DIR, "docs", page), "utf8");
  const examples = read("games.md")
    .split(/^(?=## )/m)
    .filter((section) => section.includes("```ts"));
  return [...examples, read("console.md")]
    .join("")
    .replaceAll("snake/game.ts", OWN_GAME_FILE)
    .replace(/!\[.*?\]\(\S*?\)/g, "")
    .replace(/\[([^\]]*)\]\(\S*?\.md\S*?\)/g, "$1");
}

function readGame(): Project {
  const { [OWN_GAME_FILE]: game, ...extras } = Object.fromEntries(readTemplate("my-game"));
  return {
    task: inEachLanguage(readGameManual),
    folder: SORTS.game.under,
    starter: { [OWN_GAME_FILE]: game },
    reference: {},
    extras,
  };
}

export function readProjects(course: Course): Setup["projects"] {
  return { exercise: readExercise(course), game: readGame() };
}
