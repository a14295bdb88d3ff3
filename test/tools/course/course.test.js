import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_COURSE, parseCourse } from "../../../tools/course/course.js";
import { readSkeleton } from "../../../tools/course/skeleton.js";
import { PROJECT_DIR } from "../../../tools/files.js";

describe("a course file", () => {
  it("changes only what it names, and may have comments", () => {
    const text = '{ // ours\r\n "tries": 8, "weights": { "globals": 0, "playGame": 46 }, }';
    const weights = { ...DEFAULT_COURSE.weights, globals: 0, playGame: 46 };
    assert.deepEqual(parseCourse(text, "c.json"), { ...DEFAULT_COURSE, tries: 8, weights });
  });

  it("is refused with the cause", () => {
    for (const [text, message] of [
      ['{\n"tries": }', /c.json:2: this is not JSON/],
      ["[]", /the course must be an object/],
      ['{ "passmark": 5 }', /one of weights, passMark, tries, language, not "passmark"/],
      ['{ "weights": { "globals": 5 } }', /sum of all seven weights must be 100, not 95/],
      ['{ "passMark": "51%" }', /passMark must be a whole number from 1 to 100/],
      ['{ "tries": 21 }', /tries must be a whole number from 5 to 20/],
      ['{ "language": "cz" }', /language must be en, sk or cs/],
    ])
      assert.throws(() => parseCourse(text, "c.json"), message);
  });

  it("is in the manual with its usual values", () => {
    const [, text] = /```json\n(.*?)```/s.exec(
      readFileSync(join(PROJECT_DIR, "docs/marking.md"), "utf8"),
    );
    assert.deepEqual(JSON.parse(text), DEFAULT_COURSE);
  });
});

describe("the skeleton of a course", () => {
  const weights = { ...DEFAULT_COURSE.weights, globals: 0, playGame: 46 };
  const course = { weights, passMark: 63, tries: 7 };
  const taskIn = (language) => readSkeleton({ ...course, language }).get("TASK.md");

  it("has the course's values in its task, and the same numbers and names in each language", () => {
    assert.match(
      taskIn("en"),
      /has 7 tries.*`07: 9348.*\| 10 \| 0 \| 10 \| 15 \| 9 \| 10 \| 46 \|.*pass with 63 /s,
    );
    const factsIn = (language) =>
      taskIn(language)
        .match(/\d+|`\w+\(.*?\)`|undefined|\{\{/g)
        .sort();
    for (const language of ["sk", "cs"]) assert.deepEqual(factsIn(language), factsIn("en"));
    assert.doesNotMatch(taskIn("en"), /undefined/);
  });

  it("lets the student mark by that course, and holds no path of this computer", () => {
    const files = readSkeleton({ ...course, language: "sk" });
    assert.deepEqual(parseCourse(files.get("course.json"), ""), { ...course, language: "sk" });
    assert.match(files.get("package.json"), /mark \. --course course\.json/);
    for (const text of files.values()) assert.ok(!text.includes(PROJECT_DIR));
  });
});
