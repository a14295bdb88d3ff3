/** The options that set up a simulated board, in the terminal or in mcsim. */
import { type Command, InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";
import { PICO_WIRING } from "../../mcu-app/boards/wiring.js";
import type { Launch } from "../../mcu-app/console/game.js";
import { LANGUAGES, type Language } from "../../mcu-app/console/text.js";
import {
  BACKPACK_KINDS,
  type BackpackKind,
  LCD_SIZES,
  type LcdSize,
  LED_POLARITIES,
  type LedPolarity,
} from "../../mcu-app/drivers/wiring.js";
import { MASTERMIND } from "../../mcu-app/games/mastermind/index.js";
import { GAMES } from "../../mcu-app/main.js";
import type { BoardSetup } from "../../sim/board-setup.js";
import type { ButtonCircuit } from "../../sim/parts/button.js";
import { UsageError } from "../errors.js";
import { userPath } from "../files.js";
import { addressesOf, findAddressFault } from "../wiring/backpack.js";
import { readWiring } from "../wiring/read.js";
import { readLcdAddress } from "../wiring/values.js";
import {
  addRuleOptions,
  hasRuleOptions,
  type RuleOptions,
  readCode,
  readRules,
  seedOption,
  wholeNumber,
} from "./options.js";
import { isGameFolder } from "./program-options.js";

const LONGEST_BOUNCE_MS = 100;

export interface BoardOptions extends RuleOptions {
  readonly game?: string;
  readonly secret?: string;
  readonly seed?: number;
  readonly lang?: Language;
  readonly state?: string;
  readonly wiring?: string;
  readonly lcd?: LcdSize;
  readonly backpack?: BackpackKind;
  readonly leds?: LedPolarity;
  readonly lcdAddress?: number | "none";
  readonly buttons?: ButtonCircuit;
  readonly bounce?: number;
}

function parseLcdAddress(text: string): number | "none" {
  try {
    return text === "none" ? text : readLcdAddress(text);
  } catch {
    throw new InvalidArgumentError("Use 0x20 to 0x27, 0x38 to 0x3f, or none.");
  }
}

function parseGame(text: string): string {
  const names = GAMES.map(({ name }) => name);
  if (isGameFolder(text) || names.includes(text)) return text;
  throw new InvalidArgumentError(
    `Allowed choices are ${names.join(", ")}. Write a folder as ./${text}.`,
  );
}

export function addBoardOptions(command: Command): Command {
  return addRuleOptions(command.optionsGroup("The game:"))
    .option("--game <name>", "open this game, or one of your own such as ./snake", parseGame)
    .option("--secret <code>", "the first game's secret")
    .addOption(seedOption("the same secrets and arcade layouts in every run"))
    .addOption(new Option("--lang <language>", "the display's language").choices(LANGUAGES))
    .option("--state <folder>", "where settings, statistics and the game are saved")
    .optionsGroup("The parts:")
    .addOption(new Option("--lcd <size>", "the display").choices(LCD_SIZES))
    .addOption(new Option("--backpack <kind>", "the chip on its back").choices(BACKPACK_KINDS))
    .addOption(new Option("--leds <common>", "the LEDs' common leg").choices(LED_POLARITIES))
    .option("--wiring <file>", "a wiring file for the Pico")
    .optionsGroup("The parts, with the firmware not told:")
    .option("--lcd-address <address>", "such as 0x3f, or none for no display", parseLcdAddress)
    .addOption(
      new Option("--buttons <wiring>", "to ground, or to 3V3").choices(["pull-up", "pull-down"]),
    )
    .option("--bounce <ms>", "how long the contacts bounce", wholeNumber(0, LONGEST_BOUNCE_MS))
    .optionsGroup("Options:");
}

export function readLaunch(options: BoardOptions): Launch {
  const { game, seed, lang: language } = options;
  // A game from a folder comes first by itself.
  const name = isGameFolder(game) ? undefined : game;
  const launch = { game: name, seed, language, skipsWelcome: game !== undefined };
  const rules = readRules(options);
  const secret =
    options.secret === undefined
      ? undefined
      : readCode(rules, options.secret, "secret", "--secret");
  if (secret === undefined && !hasRuleOptions(options)) return launch;
  if (game !== undefined && game !== MASTERMIND.name)
    throw new UsageError(`--game ${game}: --secret and the rules are Mastermind's options`);
  const setup = { secret, rules: hasRuleOptions(options) ? rules : undefined };
  return { ...launch, game: MASTERMIND.name, setup };
}

export function readBoardSetup(options: BoardOptions): BoardSetup {
  const launch = readLaunch(options);
  const wiring = options.wiring === undefined ? PICO_WIRING : readWiring(options.wiring, "pico");
  const { lcd = wiring.lcd, backpack = wiring.backpack, leds = wiring.leds } = options;
  const addresses = addressesOf(backpack);
  const lcdAddress = addresses === addressesOf(wiring.backpack) ? wiring.lcdAddress : addresses[0];
  const fault =
    typeof options.lcdAddress === "number" && findAddressFault(backpack, options.lcdAddress);
  if (fault) throw new UsageError(`--lcd-address: ${fault}`);
  return {
    wiring: { ...wiring, lcd, backpack, lcdAddress, leds },
    quirks: {
      lcdAddress: options.lcdAddress,
      buttonCircuit: options.buttons,
      bounceMs: options.bounce,
    },
    launch,
  };
}

export function readStateDir({ state }: BoardOptions): string {
  if (state) return userPath(state);
  const paths = envPaths("mastermind", { suffix: "" });
  // What env-paths calls "log" is XDG's state folder on Linux, and a place for logs elsewhere.
  return process.platform === "linux" ? paths.log : paths.data;
}
