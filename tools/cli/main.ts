/** The `mastermind` command. */
import type { Command } from "commander";
import { UsageError } from "../errors.js";
import { requireHere } from "../files.js";
import { defineDiagram } from "./diagram-command.js";
import { defineExercise } from "./exercise-command.js";
import { defineGames } from "./games-command.js";
import { defineNoughts } from "./noughts-command.js";
import { defineOwnGame } from "./own-game-commands.js";
import { definePlay } from "./play.js";
import { newCommand, runCommand } from "./run.js";
import { defineSdkCommands } from "./sdk-commands.js";
import { defineSolverCommands } from "./solver-commands.js";
import { defineStudio } from "./studio-command.js";
import { defineWeb } from "./web-command.js";

function defineProgram(): Command {
  const program = newCommand("mastermind")
    .description("Mastermind for microcontrollers. With no command, it plays in the terminal.")
    .version(requireHere("mastermind-mcu/package.json").version)
    .enablePositionalOptions()
    .allowExcessArguments()
    .helpCommand(true);
  definePlay(program);
  defineGames(program);
  defineOwnGame(program);
  defineSolverCommands(program);
  defineNoughts(program);
  defineExercise(program);
  defineSdkCommands(program);
  defineDiagram(program);
  defineWeb(program);
  defineStudio(program);
  return program
    .hook("preSubcommand", (_, command) => {
      const early = program.options.find((option) => option.attributeName() in program.opts());
      if (early) throw new UsageError(`${early.long} has to come after "${command.name()}"`);
    })
    .hook("preAction", (_, command) => {
      const expected = command.registeredArguments;
      const extra = expected.at(-1)?.variadic ? undefined : command.args[expected.length];
      const kind = command === program ? "unknown command" : "unexpected argument";
      if (extra !== undefined) throw new UsageError(`${kind} ${JSON.stringify(extra)}; see --help`);
    });
}

await runCommand(defineProgram());
