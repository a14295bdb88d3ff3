import assert from "node:assert/strict";
import { GAMES } from "../../../mcu-app/main.js";
import { asNewGame, nextNumber } from "../../../tools/dev/new-game/naming.js";
import { UsageError } from "../../../tools/errors.js";
import { checkName } from "../../../tools/own-game/naming.js";

describe("a new game", () => {
  it("is refused a name that is bad, too long or taken, with the reason", () => {
    const bad = ["", "Snake", "2048", "a b", "../up", "a--b", "end-", "žaba", "a\nb"];
    for (const [name, reason] of [
      ...bad.map((name) => [name, /^[^\n]* cannot name a game: start with a letter/]),
      ["sixteen-letters1", /has 16 characters/],
      ["reflex", /a game called reflex already/],
    ]) {
      const isRefusal = (error) => error instanceof UsageError && reason.test(error.message);
      assert.throws(() => checkName(name, GAMES), isRefusal, name);
    }
    checkName("fifteen-letters", []);
  });

  it("gets a number from 100 on, past any gap, until there is none", () => {
    const next = (...numbers) => nextNumber(numbers.map((number) => ({ number })));
    assert.deepEqual([next(1, 9), next(1, 100), next(104, 100)], [100, 101, 105]);
    assert.throws(() => next(255), UsageError);
  });

  it("is the example under another name, even one with that word in it", () => {
    assert.equal(
      asNewGame('EXAMPLE = { number: 255, name: "example", title: "Example" }', "my-example", 101),
      'MY_EXAMPLE_GAME = { number: 101, name: "my-example", title: "My example" }',
    );
  });
});
