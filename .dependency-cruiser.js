/** Who may import whom. docs/architecture.md has the same rules as a table. */

const GAMES = "^mcu-app/games/";
/** The folders of a game that know nothing of the display or of time. */
const LOGIC = "(rules|solver|opponent)/";
const LIB = "^mcu-app/lib/";
/** The console, with all that it stands on. None of it leads to a game. */
const CONSOLE = "^mcu-app/(console|exercise|own-game|drivers|storage|lib)/";

const rule = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    rule(
      "rules-use-lib-alone",
      { path: `${GAMES}([^/]+)/${LOGIC}` },
      { pathNot: [LIB, `${GAMES}$1/${LOGIC}`] },
    ),
    rule(
      "games-use-the-console-index",
      { path: `${GAMES}([^/]+)/`, pathNot: `${GAMES}[^/]+/${LOGIC}` },
      {
        pathNot: [
          `${GAMES}$1/`,
          "^mcu-app/console/index.ts",
          `${GAMES}common/`,
          // What Mastermind offers to the heist's safe.
          `${GAMES}mastermind/clues.ts`,
        ],
      },
    ),
    rule(
      "console-names-no-game",
      { path: "^mcu-app/(console|exercise|own-game)/" },
      { pathNot: [CONSOLE, "^board$"] },
    ),
    rule(
      "drivers-are-handed-everything",
      { path: "^mcu-app/(drivers|storage)/" },
      { pathNot: [LIB, "^mcu-app/$1/", "^mcu-app/drivers/io.ts"] },
    ),
    rule("lib-stands-alone", { path: LIB }, { pathNot: LIB }),
    rule("firmware-needs-no-desktop", { path: "^mcu-app/" }, { path: "^(sim|tools)/" }),
    rule(
      "models-share-nothing-with-drivers",
      { path: "^sim/parts/" },
      { pathNot: ["^sim/parts/", "^mcu-app/drivers/(io|wiring).ts"] },
    ),
    rule(
      "sim-names-no-game",
      { path: "^sim/" },
      { path: "^(mcu-app|tools)/", pathNot: [CONSOLE, "^mcu-app/boards/(wiring|trace-error).ts"] },
    ),
    rule("sources-need-no-test", { pathNot: "^test/" }, { path: "^test/" }),
  ],
  options: {
    parser: "swc",
    doNotFollow: "node_modules",
    exclude: "^tools/course/skeleton/",
  },
};
