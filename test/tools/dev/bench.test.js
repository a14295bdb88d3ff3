import assert from "node:assert/strict";
import { merge, updatePage } from "../../../tools/dev/bench/figures.js";

describe("the benchmark's page", () => {
  it("gets the worst of all cases, marks a missed target, and keeps the rows of other figures", () => {
    const page = [
      "| Key       | Worst | Median | Samples | Target     | What  |",
      "| `frameMs` | 1     | 1      | 1       | 1          | words |",
      "| `bootMs`  | 2     | 2      | 2       | 2          | words |",
    ];
    const figures = merge([{ frameMs: [10, 51.26] }, { frameMs: [20] }]);
    assert.deepEqual(updatePage(page.join("\n"), figures).split("\n"), [
      page[0],
      "| `frameMs` | 51.3  | 20     | 3       | 50, missed | words |",
      page[2],
    ]);
  });
});
