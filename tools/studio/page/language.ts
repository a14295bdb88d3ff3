/** The page's way to workers/language.ts. */
import type { Remote } from "comlink";
import { find } from "../../../sim/web/elements.js";
import type { Language } from "../workers/language.js";
import { Helper, loadParcels } from "./parcels.js";
import { PROJECT_NAME } from "./place.js";

/** A type can be written that TypeScript would work on for hours. */
const LONGEST_JOB_MS = 60_000;

interface Started {
  readonly helper: Helper<typeof Language>;
  readonly language: Remote<Language>;
}

let starting: Promise<Started> | undefined;

async function start(): Promise<Started> {
  const [typescript, worker, declarations] = await loadParcels(
    ["typescript", "language", `${PROJECT_NAME} declarations`, "board"],
    find<HTMLProgressElement>("#board-progress"),
  );
  const helper = new Helper<typeof Language>([typescript, worker]);
  const given = JSON.parse(await declarations.text());
  const language = await helper.use((Api) => new Api(PROJECT_NAME, given), LONGEST_JOB_MS);
  return { helper, language };
}

/** If the worker cannot be loaded, or has to be stopped, the next job starts it afresh. */
export async function useLanguage<Result>(
  job: (language: Remote<Language>) => Promise<Result>,
): Promise<Result> {
  starting ??= start();
  const mine = starting;
  let started: Started | undefined;
  try {
    started = await mine;
    const { helper, language } = started;
    return await helper.use(() => job(language), LONGEST_JOB_MS);
  } finally {
    if (starting === mine && (!started || started.helper.hasStopped)) starting = undefined;
  }
}
