/** The three images that the benchmark runs. */
import { join } from "node:path";
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import type { Wiring } from "../../../mcu-app/drivers/wiring.js";
import { outputDir, PROJECT_DIR } from "../../files.js";
import type { Build } from "../../sdk/mcconfig.js";

export type ImageName = "release" | "watched" | "probe";

/** Sound takes time and makes garbage, so a board with a buzzer is the worse case for an action. */
export const WATCHED_WIRING: Wiring = { ...PICO_WIRING, buzzer: 26 };

export function buildOf(name: ImageName): Build {
  const release = { target: "pico", outDir: outputDir(undefined), isQuiet: true };
  if (name === "release") return release;
  const manifest = join(PROJECT_DIR, "tools/dev/bench", name, "manifest.json");
  const config = name === "watched" ? { wiring: WATCHED_WIRING } : undefined;
  return { ...release, config, program: { name, manifest } };
}
