import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findOnPath } from "../../../tools/sdk/requirements.js";
import { jsonLines, MASTERMIND, run, scratchDir, succeed } from "../../support/commands.js";
import { skipIf } from "../../support/skip.js";

const command = (options) => [...MASTERMIND, "noughts", ...options.split(" ")];
const play = (options, input) => jsonLines(succeed(command(`--json ${options}`), { input }));

describe("mastermind noughts", () => {
  it("plays a game for each line that is not blank, and lists the accepted moves", () => {
    assert.deepEqual(play("-c 3", "1121223133 12\r\n\r\n \t\n11 11 41 14 01 x2y2 3\n11q22"), [
      { result: "O", moves: ["11", "21", "22", "31", "33"] },
      { result: "open", moves: ["11", "22"] },
      { result: "open", moves: ["11"] },
    ]);
  });

  it("refuses a line of over 10,000 characters, after the games before it", () => {
    const input = `1121\n${"1".repeat(10_001)}`;
    const { status, stdout, stderr } = run(command("--json"), { input });
    assert.deepEqual([status, jsonLines(stdout).length], [2, 1]);
    assert.match(stderr, /over 10000 characters/);
  });

  it("takes the exercise's spellings, and draws the winning line", () => {
    const input = "45 11 44 12 43 13 42";
    const lines = succeed(command("-width 5 -h=4 -count=4"), { input }).trimEnd().split("\n");
    assert.deepEqual(lines.slice(-3), [
      " 4 │   │[O]│[O]│[O]│[O]│",
      "   └───┴───┴───┴───┴───┘",
      "O wins!",
    ]);
  });

  it("lets the opponent move first, and the same way for one seed", () => {
    const games = play(
      "-w 4 --opponent perfect --opponent-first --seed 7",
      "1112133132\n".repeat(2),
    );
    assert.deepEqual([games[0].result, games[0].moves[1]], ["O", "11"]);
    assert.deepEqual(games[1], games[0]);
  });

  for (const [options, reason] of [
    ["-h 10", /--height.*from 3 to 9/],
    ["-w 4 -c 5", /--count 5: .* 4 by 3 has 4 cells/],
    ["--opponent-first", /needs --opponent/],
  ]) {
    it(`refuses ${options} with the reason`, () => {
      const { status, stdout, stderr } = run(command(options));
      assert.deepEqual([status, stdout, stderr.trimEnd().split("\n").length], [2, "", 1]);
      assert.match(stderr, reason);
    });
  }

  describe("in a real terminal", () => {
    skipIf(!findOnPath("tmux") && "tmux is not on the PATH");
    const dir = scratchDir();
    const tmux = (...args) => succeed(["tmux", "-u", "-S", join(dir, "socket"), ...args]);
    after(() => run(["tmux", "-S", join(dir, "socket"), "kill-server"]));

    async function type(keys, pattern) {
      tmux("send-keys", ...keys);
      for (let look = 0; look < 400 && !pattern.test(tmux("capture-pane", "-p")); look++)
        await sleep(50);
      assert.match(tmux("capture-pane", "-p"), pattern);
    }

    it("shows the turn, the half-typed move, the clocks and the quicker player", async () => {
      const game = command("-c 3")
        .map((word) => `"${word}"`)
        .join(" ");
      tmux("new-session", "-d", "sh", "-c", `env -u NO_COLOR ${game}; echo ended $?; sleep 60`);
      await type([], /O 0:01 +X 0:00\n +O to move\./);
      await type(["DC", "x", "1"], />1 │.*O to move: row 1, column _/s);
      await type(["111"], /X to move\. Row 1, column 1 is taken/);
      assert.ok(tmux("capture-pane", "-p", "-e").includes("94m"));
      await type(["22213113123223"], /Draw\. X was quicker\./);
      await type(["n", "1121223133"], /\[O\].*\[O\].*\[O\].*O wins!/s);
      await type(["q"], /O wins!\nended 0/);
    });
  });
});
