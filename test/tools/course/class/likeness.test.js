import assert from "node:assert/strict";
import { takeFingerprints } from "../../../../tools/course/class/fingerprints.js";
import { findAlike } from "../../../../tools/course/class/likeness.js";
import { DEFAULT_COURSE } from "../../../../tools/course/course.js";
import { readSkeleton } from "../../../../tools/course/skeleton.js";
import { GAME, STYLES } from "../../../exercise/submissions.js";
import { changed } from "../marking/marking.js";

describe("the list of submissions that are alike", () => {
  const skeleton = readSkeleton(DEFAULT_COURSE);
  const member = (name, files) => ({ name, fingerprints: takeFingerprints(files, skeleton) });
  const namesOf = (pairs) => pairs.map(({ one, other }) => `${one.name} ${other.name}`);

  it("has a copy with other names, words, types and order, and no honest pair", async () => {
    const copy = await changed([
      [/\b(history|guess|digits|unused|pressed|shown|i)\b/g, "moje_$1"],
      [/"[A-Z][^"]*"/g, "'Slová' /* mine */"],
      [/: (number|void|string)\b(\[\])?/g, ""],
      [/(export function generateCode.*?)(export function turnOff.*)/s, "$2$1"],
      ["let a = 0;", "let a = 0; console.log(secret);"],
    ]);
    const members = [member("copy", copy), member("blank", skeleton), member("idle", skeleton)];
    for (const style of STYLES) members.push(member(style, await changed([], style)));
    const pairs = findAlike(members);
    assert.deepEqual(namesOf(pairs), ["copy plain"]);
    assert.ok(pairs[0].percent > 80, `${pairs[0].percent}`);
  });

  it("has a copy that is padded with other code", async () => {
    const [plain, padded] = [await changed([]), await changed([])];
    padded.set("ps6/more.ts", (await changed([], "functional")).get(GAME));
    assert.deepEqual(namesOf(findAlike([member("a", plain), member("b", padded)])), ["a b"]);
  });

  it("names everyone in a class of copies, in a list that grows no faster than the class", async () => {
    const { fingerprints } = member("", await changed([]));
    const pairs = findAlike(Array.from({ length: 50 }, (_, name) => ({ name, fingerprints })));
    assert.equal(new Set(pairs.flatMap(({ one, other }) => [one, other])).size, 50);
    assert.ok(pairs.length <= 250);
  });
});
