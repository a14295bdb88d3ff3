/** How a command ends: bad input with one line and status 2, and other foreseen failures with 1. */

import { Command, CommanderError } from "commander";
import { EmulatorError } from "../../sim/emulator/emulator-error.js";
import { InputError } from "../../sim/input-error.js";
import { describeFileError, shorten, ToolError, UsageError } from "../errors.js";
import { Contradiction } from "./solving/hint.js";

/** A message may quote what the user typed, and that can be of any length. */
const LONGEST_LINE = 500;

/** An unset shell variable gives an empty name, which would otherwise mean the current folder. */
function refuseEmptyNames(command: Command): void {
  for (const option of command.options) {
    const kind = /[<[](folder|file|address)/.exec(option.flags)?.[1];
    if (kind && command.getOptionValue(option.attributeName()) === "")
      throw new UsageError(
        `${option.long} needs ${kind === "address" ? "an address" : `the name of a ${kind}`}`,
      );
  }
}

export function newCommand(name: string): Command {
  return new Command(name)
    .exitOverride()
    .configureOutput({ outputError(): void {} })
    .hook("preAction", (_, command) => refuseEmptyNames(command));
}

function fail(message: string, status: number): void {
  const lines = message
    .split("\n")
    .map((line) => (status === 2 ? shorten(line, LONGEST_LINE) : line));
  console.error(`mastermind: ${lines.join("\n")}`);
  process.exitCode = status;
}

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) fail(error.message.replace(/^error: /, "").replaceAll("\n", " "), 2);
    return;
  }
  if (error instanceof UsageError || error instanceof InputError) fail(error.message, 2);
  else if ([ToolError, Contradiction, EmulatorError].some((kind) => error instanceof kind))
    fail((error as Error).message, 1);
  else throw error;
}

export async function runCommand(command: Command): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave before the output ends.
    if (error.code === "EPIPE") process.exit();
    fail(`cannot write the output: ${describeFileError(error)}`, 1);
    process.exit();
  });
  await command.parseAsync().catch(report);
}
