/** A smoke test. Each start of the command costs seconds, so the rest is in `npm run test:slow`. */
import assert from "node:assert/strict";
import { expectRefusal, MASTERMIND, succeed } from "../../support/commands.js";

const mastermind = (args) => succeed([...MASTERMIND, ...args]);

describe("the command line", () => {
  it("prints the board after a script, with letters for the colours", () => {
    assert.deepEqual(
      mastermind(["--secret", "9347", "--keys", "e =1234e =5678e <"]).split("\n").slice(1, 5),
      [
        "│ 01: 1234 0A2B    │",
        "│ Your guess: 0000 │",
        "└──────────────────┘",
        " (B)  (B)  (.)  (.)",
      ],
    );
  });

  it("hint counts the secrets and suggests a guess", () => {
    assert.equal(
      mastermind(["hint", "1234=0A2B", "5678=0a1b", "--json"]),
      '{"left":504,"guess":"9542"}\n',
    );
  });

  it("hint names just the scores that contradict each other", () => {
    expectRefusal(
      ["hint", "1234=0A0B", "9999=0A0B", "1256=3A0B", "5678=1A0B"],
      /: the scores 1234=0A0B and 1256=3A0B contradict/,
      { status: 1 },
    );
  });
});
