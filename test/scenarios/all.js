import { BUS_FAULTS } from "./bus-faults.js";
import { BUTTONS } from "./buttons.js";
import { MOUNTAIN_PASS } from "./crossing.js";
import { ANGLING } from "./fishing.js";
import { GAMES } from "./games.js";
import { THE_HEIST } from "./heist.js";
import { THE_MENU } from "./menu.js";
import { NOUGHTS_AND_CROSSES } from "./noughts.js";
import { POWER } from "./power.js";
import { QUICK_TIME } from "./reflex.js";
import { RHYTHM } from "./rhythm.js";
import { SQUIRREL_CHASE } from "./runner.js";
import { SIEGE } from "./siege.js";

export const SCENARIOS = {
  games: GAMES,
  menu: THE_MENU,
  buttons: BUTTONS,
  "bus faults": BUS_FAULTS,
  power: POWER,
  noughts: NOUGHTS_AND_CROSSES,
  reflex: QUICK_TIME,
  fishing: ANGLING,
  runner: SQUIRREL_CHASE,
  crossing: MOUNTAIN_PASS,
  rhythm: RHYTHM,
  heist: THE_HEIST,
  siege: SIEGE,
};

/** Makes a test of each scenario. `run` takes the scenario, its group and its title. */
export function describeScenarios(run) {
  for (const [group, scenarios] of Object.entries(SCENARIOS)) {
    describe(group, () => {
      for (const [title, scenario] of Object.entries(scenarios))
        it(title, () => run(scenario, group, title));
    });
  }
}
