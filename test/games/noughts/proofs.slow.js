/** The proofs that take too long for `npm test`. docs/noughts.md says what they show. */
import assert from "node:assert/strict";
import {
  describeSize,
  everySize,
  findMistakes,
  playMatch,
  sized,
  tryEveryLine,
} from "./referee.js";

describe("the perfect opponent at noughts and crosses", () => {
  for (const mark of "OX") {
    it(`never loses 4 by 4 with a count of 4 as ${mark}, in any line of play`, () => {
      assert.deepEqual(Object.keys(tryEveryLine(sized(4, 4, 4), mark)).sort(), [mark, "draw"]);
    });
  }

  it("throws away no win and no draw in any position of 4 by 3 or 3 by 4", () => {
    for (const size of [sized(4, 3, 3), sized(3, 4, 3)]) assert.deepEqual(findMistakes(size), []);
  });

  it("wins every board from 4 by 3 up with a count of 3, moving first, against any defence", () => {
    for (const size of everySize()) {
      if (size.count === 3 && size.width * size.height > 9)
        assert.deepEqual(Object.keys(tryEveryLine(size, "O")), ["O"], describeSize(size));
    }
  });

  it("beats normal clearly on larger boards", () => {
    const sizes = [
      [5, 5, 4],
      [6, 5, 4],
      [7, 7, 4],
      [9, 9, 4],
      [7, 7, 5],
      [9, 9, 5],
      [9, 9, 6],
    ];
    for (const size of sizes.map((numbers) => sized(...numbers))) {
      const { won, drawn, lost } = playMatch(size, "perfect", "normal", 200);
      console.log(`      ${describeSize(size)}: won ${won}, drawn ${drawn}, lost ${lost}`);
      assert.ok(won >= 30 && won >= 5 * lost);
    }
  });
});
