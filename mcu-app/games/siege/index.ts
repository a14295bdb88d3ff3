/** Two towers at the ends of one lane: buy what beats the board's waves, and bring its tower down. */
import { type ArcadeGame, arcadeGame, type Play } from "../../console/index.js";
import { THEIRS, TOWERS } from "./art.js";
import { Fight } from "./fight.js";
import { INFANTRY, SHOOTER, TANK, WALL } from "./rules/army.js";
import { type Campaign, generateCampaign } from "./rules/campaign.js";
import { proveCampaign } from "./rules/prover.js";
import { TEXTS } from "./texts.js";

export const SIEGE: ArcadeGame<Campaign> = arcadeGame({
  number: 8,
  name: "siege",
  title: TEXTS.title,
  help: TEXTS.help,
  buttons: TEXTS.buttons,
  legend: [
    [THEIRS[SHOOTER], TEXTS.againstShooters],
    [THEIRS[TANK], TEXTS.againstTanks],
    [THEIRS[INFANTRY], TEXTS.againstInfantry],
    [TOWERS[WALL], TEXTS.tower],
  ],
  generate: generateCampaign,
  prove: proveCampaign,
  play: (campaign: Campaign): Play => new Fight(campaign),
});
