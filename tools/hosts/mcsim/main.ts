/** The entry in mcsim: it joins the program to the virtual board. */
import { PROGRAM } from "../../../mcu-app/main.js";
import { runInMcsim } from "../../../sim/mcsim/host.js";
import { guideFor } from "../guides.js";

export default function main(): void {
  runInMcsim(PROGRAM, guideFor(PROGRAM));
}
