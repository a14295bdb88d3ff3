import type { Command } from "commander";
import { translate } from "../../mcu-app/console/text.js";
import { GAMES } from "../../mcu-app/main.js";

function listGames({ json }: { json?: boolean }): void {
  const width = Math.max(...GAMES.map(({ name }) => name.length));
  for (const { name, number, title, help } of GAMES) {
    const english = {
      title: translate(title, "en"),
      help: translate(help, "en").replaceAll("~", " "),
    };
    console.log(
      json
        ? JSON.stringify({ name, number, ...english })
        : `${name.padEnd(width)}  ${english.title}`,
    );
  }
}

export function defineGames(program: Command): void {
  program
    .command("games")
    .description("list the games; --game NAME opens one")
    .option("--json", "print a line of JSON for each")
    .action(listGames);
}
