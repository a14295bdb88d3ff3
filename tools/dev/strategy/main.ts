/** `npm run strategy -- [TABLE...]` searches for strategies on every core, and writes their tables. */
import { type ChildProcess, fork } from "node:child_process";
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Argument } from "commander";
import { getScore } from "../../../mcu-app/games/mastermind/rules/score.js";
import { scoreKey, winningKey } from "../../../mcu-app/games/mastermind/solver/score-key.js";
import { newCommand, runCommand } from "../../cli/run.js";
import { listSecrets } from "../../cli/solving/secrets.js";
import { writeBook } from "./book.js";
import { BOOKS, GAMES, openingsOf, YARDSTICK } from "./games.js";
import { formatModule } from "./table-text.js";
import type { Branch, BranchResult } from "./worker.js";

/** Enough to tell a good opening from a bad one. */
const SURVEY_EFFORT = 3;
/** More would only wait: the largest branch takes as long as all the small ones. */
const MOST_WORKERS = 4;

function ask(worker: ChildProcess, branch: Branch): Promise<BranchResult> {
  return new Promise((resolve, reject) => {
    const onExit = (): void => reject(new Error("a search process died"));
    worker.once("exit", onExit).once("message", (result: BranchResult) => {
      worker.off("exit", onExit);
      resolve(result);
    });
    worker.send(branch);
  });
}

async function searchOpening(
  workers: readonly ChildProcess[],
  secrets: readonly string[],
  opening: string,
  effort: number,
): Promise<{ opening: string; total: number; lines: string[] }> {
  const sizes = new Array<number>(winningKey(opening.length)).fill(0);
  for (const secret of secrets)
    if (secret !== opening) sizes[scoreKey(getScore(secret, opening), opening.length)]++;
  const queue = [...sizes.keys()]
    .filter((key) => sizes[key] > 0)
    .sort((a, b) => sizes[a] - sizes[b]);
  const lines = sizes.map(() => "");
  let total = secrets.length;
  let solved = secrets.includes(opening) ? 1 : 0;
  await Promise.all(
    workers.map(async (worker) => {
      for (let key = queue.pop(); key !== undefined; key = queue.pop()) {
        const result = await ask(worker, { opening, key, effort });
        lines[key] = result.line;
        total += result.total < 0 ? Number.POSITIVE_INFINITY : result.total;
        solved += sizes[key];
        if (effort > SURVEY_EFFORT) console.log(`  ${solved} of ${secrets.length} secrets planned`);
      }
    }),
  );
  console.log(`  opening ${opening}, effort ${effort}: ${total} guesses`);
  return { opening, total, lines };
}

function saveTable(name: string, opening: string, lines: string[], summary: string): void {
  const file = new URL(
    `../../../mcu-app/games/mastermind/solver/tables/${name}.ts`,
    import.meta.url,
  );
  writeFileSync(file, formatModule(name, opening, lines, summary));
}

function makeBook(name: string): void {
  const { opening, lines } = writeBook(BOOKS[name]);
  const entries = lines.join("").split(" ").length;
  const summary = `${entries} guesses, wherever over ${BOOKS[name].fewSecrets} secrets are left`;
  console.log(`${name}: opening ${opening}, ${summary}`);
  saveTable(name, opening, lines, summary);
}

async function makeTree(name: string): Promise<void> {
  const { rules, effort } = GAMES[name];
  const secrets = listSecrets(rules);
  const workers = Array.from({ length: Math.min(availableParallelism(), MOST_WORKERS) }, () =>
    fork(new URL("./worker.js", import.meta.url), [name]),
  );
  console.log(`${name}: ${workers.length} processes`);
  try {
    const survey = [];
    for (const opening of openingsOf(GAMES[name])) {
      survey.push(await searchOpening(workers, secrets, opening, SURVEY_EFFORT));
    }
    const { opening } = survey.reduce((best, other) => (other.total < best.total ? other : best));
    const { total, lines } = await searchOpening(workers, secrets, opening, effort);
    if (!Number.isFinite(total)) throw new Error(`no strategy for ${name} is within its depth`);
    if (name !== YARDSTICK) saveTable(name, opening, lines, `${total} guesses over all secrets`);
  } finally {
    for (const worker of workers) worker.kill();
  }
}

const TABLES: readonly string[] = [...Object.keys(GAMES), ...Object.keys(BOOKS)];

async function makeTables(names: readonly string[]): Promise<void> {
  for (const name of names) {
    if (name in BOOKS) makeBook(name);
    else await makeTree(name);
  }
}

await runCommand(
  newCommand("strategy")
    .addArgument(new Argument("[tables...]").choices(TABLES).default(TABLES, "all"))
    .action(makeTables),
);
