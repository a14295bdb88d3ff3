import assert from "node:assert/strict";
import { Log } from "../../../sim/live/log.js";
import { drawNotes } from "../../../sim/terminal/notes.js";

function draw({ printed = [], ...notes }, rows = 8) {
  const log = new Log();
  for (const line of printed) log.add(line);
  return drawNotes({ problems: [], log, ...notes }, { columns: 60, rows, hasColour: false });
}

describe("the notes under a user's program", () => {
  it("keep the exception, the first problems and the last of the log in view", () => {
    const numbered = (word) => Array.from({ length: 300 }, (_, at) => `${word} ${at}`);
    const notes = { exception: "a.ts:1: no", problems: numbered("bad"), printed: numbered("line") };
    assert.deepEqual(draw(notes), [
      "Exception: a.ts:1: no",
      "300 problems in the code. Save a file to restart.",
      "bad 0",
      "bad 1",
      "Log:",
      "line 297",
      "line 298",
      "line 299",
    ]);
  });

  it("count a line that is printed over and over", () => {
    assert.deepEqual(draw({ printed: ["", "a", "a", "a", "b"] }).slice(2), ["", "a  (×3)", "b"]);
  });

  it("let nothing that is printed steer the terminal", () => {
    assert.deepEqual(draw({ printed: ["\x1b[2Ja\rb\nc"] }).slice(2), [" [2Ja b", "c"]);
  });
});
