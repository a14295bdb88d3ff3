/** The parts of the marker that run nothing. */
import assert from "node:assert/strict";
import { findCode } from "../../../../sim/script/free-wording.js";
import { parse } from "../../../../tools/compiler/syntax.js";
import { readGroup } from "../../../../tools/course/marking/checks/readme.js";
import { chargeDisplayUse } from "../../../../tools/course/marking/checks/structure.js";
import { showsEntry } from "../../../../tools/course/marking/reading.js";

describe("the check of the structure", () => {
  const charge = (text) => chargeDisplayUse([parse("a.ts", text)]);

  it("finds the display outside its wrapper, however it is imported", () => {
    for (const text of [
      'import { lcd as screen } from "board"; screen.clear();',
      'import * as b from "board"; b["lcd"].clear();',
      'import * as b from "board"; const { lcd } = b;',
      'export { lcd } from "board";',
    ])
      assert.match(charge(text)[0].reason, /^a\.ts:1: only .* may use lcd$/, text);
  });

  it("takes nothing else that is called lcd for the display", () => {
    for (const text of [
      'import * as b from "board"; b.wait(1);',
      'import * as lcd from "./lcd-wrapper.js"; lcd.lcdClear();',
      "const parts = { lcd: 1 }; parts.lcd;",
    ])
      assert.deepEqual(charge(text), [], text);
  });

  it("reads a README as students write it", () => {
    for (const [name, content, group] of [
      ["README", "GROUP : A1\n", "A1"],
      ["README", "GROUP : C12\r\n", "C12"],
      ["README.md", "# My group project\r\n\r\n**Group**:\tb 3", "B3"],
      ["readme.txt", "group:oa\r\n", "OA"],
      ["README.md", "Tested on a group of friends.\nGROUP : A1", "A1"],
      ["README.md", "## Group\n\nD4", "D4"],
      ["README", "GROUP : <A1>", "A1"],
      ["README", "Skupina: B3", "B3"],
      ["README", "Group – A1", "A1"],
      ["README", 'GROUP : "A1"', "A1"],
      ["README.md", "| Name | Group |\n| --- | --- |\n| E. | B2 |", "B2"],
      ["README.md", "| Group | B2 |\n| --- | --- |", "B2"],
      ["README", "GROUP : ", undefined],
      ["README", "GROUP : \nOk, done", undefined],
      ["README", "GROUP : AB", undefined],
      ["NOTES", "GROUP : A1", undefined],
    ])
      assert.equal(readGroup(new Map([[name, content]])).group, group, content);
  });
});

describe("the marker's reading of the display", () => {
  const entry = { tryNumber: 3, guess: "0123", a: 1, b: 2 };

  it("takes any words around an entry's numbers, and the try at either end", () => {
    for (const row of [
      "03: 0123 1A2B",
      "3. 0123 A=1 B=2",
      "3/10 0123 2B 1A",
      "0 1 2 3 #3 +1 -2",
      "0123 1A2B #3",
      "0123 B2 A1 3/10",
      "3) 0, 1, 2, 3 1:2",
    ])
      assert.ok(showsEntry(row, entry, 10), row);
  });

  it("takes no entry with a number too few, too many or out of place", () => {
    for (const row of [
      "0:: 123 1A2B",
      ": 0123 1A2B",
      "03: 0123 1A2B 7",
      "03: 0123 2A1B",
      "3 0123 1B2A",
      "0123 2A1B #3",
      "0123 1A2B 3/9",
    ])
      assert.ok(!showsEntry(row, entry, 10), row);
  });

  it("finds the guess among other numbers, however it is spaced", () => {
    for (const row of ["Try 2 0123", "0123  10 left", "[0][1][2][3]", "0 - 1 - 2 - 3", "7 0 1 2 3"])
      assert.equal(findCode(row), "0123", row);
  });
});
