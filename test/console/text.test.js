import assert from "node:assert/strict";
import fc from "fast-check";
import { Pager, wrap } from "../../mcu-app/console/display/pager.js";
import { fill, LANGUAGES, lines, translate } from "../../mcu-app/console/text.js";
import { TEXTS as CONSOLE_TEXTS } from "../../mcu-app/console/texts.js";
import { TEXTS } from "../../mcu-app/games/mastermind/texts.js";

describe("texts", () => {
  it("have the right plurals", () => {
    const words = (language) =>
      [1, 2, 3, 4, 5, 7, 12]
        .map((count) => /~(.*)!/.exec(translate(fill(TEXTS.won, count), language))[1])
        .join(" ");
    assert.equal(words("en"), "guess guesses guesses guesses guesses guesses guesses");
    assert.equal(words("sk"), "pokus pokusy pokusy pokusy pokusov pokusov pokusov");
    assert.equal(words("cs"), "pokus pokusy pokusy pokusy pokusů pokusů pokusů");
  });

  it("take the same values in every language", () => {
    for (const text of [...Object.values(TEXTS), ...Object.values(CONSOLE_TEXTS)]) {
      const [english, ...others] = LANGUAGES.map((language) =>
        translate(text, language).match(/%\d/g),
      );
      assert.deepEqual(others, [english, english], text.en);
    }
  });

  it("translate their values too, and leave a plain string as it is", () => {
    const text = lines(fill("Sound: %1", ["yes", "áno", "ano"]), undefined, "x");
    assert.equal(translate(text, "sk"), "Sound: áno\nx");
  });

  it("lose no letter when they are wrapped", () => {
    fc.assert(
      fc.property(
        fc.string({ unit: fc.constantFrom(..."aaaabbbb \n"), maxLength: 80, size: "max" }),
        (text) => {
          const wrapped = wrap(text, 16);
          assert.ok(wrapped.every((line) => line.length <= 16));
          assert.equal(wrapped.join("").replace(/\s/g, ""), text.replace(/\s/g, ""));
        },
      ),
    );
  });

  it("share a page with a paragraph only if it fits there whole", () => {
    const pager = new Pager();
    pager.show("a\fb\nc\fd\fe", 16, 2, false);
    const pages = [0, 1, 2, 3].map(() => {
      const page = [0, 1].map((row) => String.fromCharCode(...pager.line(row))).join("|");
      pager.advance(1500);
      return page;
    });
    assert.deepEqual(pages, ["a|", "b|c", "d|e", "a|"]);
  });
});
