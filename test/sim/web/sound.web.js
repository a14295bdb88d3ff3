import assert from "node:assert/strict";
import { useBrowser } from "../../support/browser.js";

/** Runs in the page: `hear()` gives the loudest pitch on its way to the speaker, or 0. */
function tapSpeaker() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const ear = connect.call(this, new AnalyserNode(this.context, { smoothingTimeConstant: 0 }));
      window.hear = () => {
        const decibels = new Float32Array(ear.frequencyBinCount);
        ear.getFloatFrequencyData(decibels);
        const loudest = Math.max(...decibels);
        return loudest < -80
          ? 0
          : (decibels.indexOf(loudest) * ear.context.sampleRate) / ear.fftSize;
      };
    }
    return connect.call(this, target);
  };
}

describe("the page's sound, in Chromium", () => {
  const open = useBrowser();
  const hear = (tab) => tab.page.evaluate(() => window.hear?.());

  /** The first beep of the countdown is an A. */
  async function untilBeep(tab) {
    await tab.expect(null, "ENTER: level 1");
    await tab.press("Enter");
    await tab.page.waitForFunction(() => Math.abs(window.hear?.() - 440) < 25);
  }

  it("waits for a gesture, then plays the buzzer's pitch, and stops if the frames do", async () => {
    const tab = await open({ query: "?game=rhythm", script: tapSpeaker });
    await tab.expect(null, "ENTER: level 1");
    assert.equal(await hear(tab), undefined);
    await untilBeep(tab);
    await tab.page.evaluate(async () => {
      while (!window.hear()) await new Promise(requestAnimationFrame);
      window.requestAnimationFrame = () => 0;
    });
    await tab.until(
      () => hear(tab),
      (hertz) => hertz === 0,
    );
  });

  it("has the setting that mutes it", async () => {
    const tab = await open({ query: "?game=rhythm" });
    await tab.click("Games");
    await tab.expect(">Mastermind");
    await tab.press("2", "Enter", "2");
    await tab.expect(">Sound: on");
  });
});
