/** The entries that belong to the board, whatever the game. */
import type { LcdSize, LedPolarity } from "../../drivers/wiring.js";
import type { Settings } from "../settings.js";
import type { ScreenStack } from "../stack.js";
import { fill, LANGUAGES } from "../text.js";
import { TEXTS } from "../texts.js";
import { confirm } from "./cards.js";
import { type Entry, nextOf } from "./list.js";
import { SelfTestScreen } from "./self-test.js";
import { trialScreen } from "./trial.js";

export function settingsEntries(
  stack: ScreenStack,
  settings: Settings,
  reset: () => void,
): Entry[] {
  const { hardware } = settings;

  /** With two choices, a part either follows the wiring or is the other one. */
  function tryOther(part: "lcdSize" | "ledPolarity", other: LcdSize | LedPolarity): void {
    stack.push(
      trialScreen(stack, settings, { [part]: other === hardware[part] ? undefined : other }),
    );
  }

  const sound: Entry = {
    label: () => (settings.current.isMuted ? TEXTS.soundOff : TEXTS.soundOn),
    choose: (): void => settings.change({ isMuted: !settings.current.isMuted }),
  };
  return [
    {
      label: TEXTS.language,
      choose: (): void =>
        settings.change({ language: nextOf(LANGUAGES, settings.current.language) }),
    },
    {
      label: () => fill(TEXTS.lcdSize, settings.lcdSize),
      choose: (): void => tryOther("lcdSize", settings.lcdSize === "16x2" ? "20x4" : "16x2"),
    },
    {
      label: () => TEXTS[settings.ledPolarity],
      choose: (): void =>
        tryOther("ledPolarity", settings.ledPolarity === "anode" ? "cathode" : "anode"),
    },
    { label: TEXTS.selfTest, choose: (): void => stack.push(new SelfTestScreen(stack, hardware)) },
    {
      label: TEXTS.reset,
      choose: (): void => stack.push(confirm(stack, TEXTS.confirmReset, reset)),
    },
    ...(hardware.hasBuzzer ? [sound] : []),
  ];
}
