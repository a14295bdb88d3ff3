/** diagram: the pictures of the building guide, for the user's own board and wiring. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { describeFileError, UsageError } from "../errors.js";
import { outputDir } from "../files.js";
import { boardFamily } from "../sdk/mcconfig.js";
import { describeUnchecked } from "../wiring/boards.js";
import { drawWiring } from "../wiring/diagram.js";
import { USUAL_KIT } from "../wiring/drawing/plan.js";
import { chooseWiring } from "../wiring/read.js";
import { wholeNumber } from "./options.js";

/** With less, twelve lit colours draw more than the 50 mA that an RP2040 has for all its pins. */
const LEAST_OHMS = 220;
const MOST_OHMS = 2200;

interface DiagramOptions {
  readonly wiring?: string;
  readonly ohms: number;
  readonly twoColour?: boolean;
  readonly out?: string;
}

function diagram(target: string, options: DiagramOptions): void {
  boardFamily(target);
  const wiring = chooseWiring(options.wiring, target);
  const unchecked = describeUnchecked(target);
  if (unchecked) console.error(unchecked);
  const kit = { ledOhms: options.ohms, hasTwoColourLeds: options.twoColour === true };
  const pictures = drawWiring(
    target,
    kit.hasTwoColourLeds ? { ...wiring, green: [] } : wiring,
    kit,
  );
  const dir = outputDir(options.out);
  for (const [name, svg] of Object.entries(pictures)) {
    const path = join(dir, `${name}.svg`);
    try {
      mkdirSync(dir, { recursive: true });
      writeFileSync(path, svg);
    } catch (error) {
      throw new UsageError(`cannot write ${path}: ${describeFileError(error)}`);
    }
    console.log(`Wrote ${path}`);
  }
}

export function defineDiagram(program: Command): void {
  program
    .command("diagram <target>")
    .description("draw a board's pinout and breadboard as SVG pictures; needs no SDK")
    .option("--wiring <file>", "your own pins and parts, as JSON")
    .option(
      "--ohms <value>",
      "the LEDs' resistors",
      wholeNumber(LEAST_OHMS, MOST_OHMS),
      USUAL_KIT.ledOhms,
    )
    .option("--two-colour", "LEDs with three legs, and no green")
    .option("--out <folder>", "where the pictures go")
    .action(diagram);
}
