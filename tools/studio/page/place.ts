/** Which studio this is, and what its address and this browser ask of it. */
import { LANGUAGES, type Language } from "../../../mcu-app/console/text.js";
import type { Sort } from "../../user-program/sorts.js";
import type { Project, Setup } from "../setup.js";

/** site.ts fills it in. */
declare const STUDIO_SETUP: Setup;
export const SETUP: Setup = STUDIO_SETUP;

const PREFIX = "mastermind-studio.";

/** For small choices, which a browser that refuses storage may forget. Work is not kept here. */
export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // The choice still holds until the page is closed.
  }
}

/** The first that is allowed: of the address, the last visit, and those that are offered. */
function choose<Choice extends string>(
  key: string,
  allowed: readonly Choice[],
  ...offered: string[]
): Choice {
  const asked = new URLSearchParams(location.search).get(key);
  if (asked) remember(key, asked);
  const wishes = [asked, recall(key), ...offered];
  return (wishes.find((wish) => allowed.includes(wish as Choice)) as Choice) ?? allowed[0];
}

export const PROJECT_NAME: Sort = choose("project", ["exercise", "game"]);
export const PROJECT: Project = SETUP.projects[PROJECT_NAME];

/** A course is in English unless its teacher has said otherwise, so that is no choice of theirs. */
export const LANGUAGE: Language = choose(
  "lang",
  LANGUAGES,
  SETUP.course.language.replace("en", ""),
  ...navigator.languages.map((tag) => tag.slice(0, 2)),
);
