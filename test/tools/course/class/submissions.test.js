import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listSubmissions } from "../../../../tools/course/class/submissions.js";
import { findWork } from "../../../../tools/course/work/find-work.js";
import { scratchDir } from "../../../support/commands.js";
import { under, zip } from "../zip.js";

const SOURCES = { "main.ts": "main", "mastermind.ts": "game", "lcd-wrapper.ts": "lcd" };
const WORK = { README: "group", ...under("ps6/", SOURCES) };
const MOODLE = "Meno Priezvisko_12345_assignsubmission_file_";

function write(files) {
  const dir = scratchDir();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  return dir;
}

/** Each student, with their files and remarks, or why there are none. */
async function find(...given) {
  const found = [];
  for (const { owner, items, fault } of await listSubmissions(given)) {
    const work = fault
      ? { fault }
      : await findWork(items).catch(({ message }) => ({ fault: message }));
    found.push({ ...owner, ...work, files: work.files && Object.fromEntries(work.files) });
  }
  return found;
}

const findInZip = async (files) => find(join(write({ "all.zip": await zip(files) }), "all.zip"));

describe("a student's work", () => {
  const LAYOUTS = {
    "where the task asks for it": [() => WORK, /^$/],
    "in a zip": [async () => ({ "homework.zip": await zip(WORK) }), /in homework.zip\/ps6\//],
    "in a zip in a zip": [
      async () => ({ "a.ZIP": await zip({ README: "group", "b.zip": await zip(SOURCES) }) }),
      /in a.ZIP\/b.zip\//,
    ],
    "deep down, beside __MACOSX": [
      () => ({ ...under("a/b/", WORK), "__MACOSX/a/b/ps6/mastermind.ts": "junk" }),
      /^the sources were found in a\/b\/ps6\/, not in ps6\/$/,
    ],
    loose: [() => ({ README: "group", ...SOURCES }), /found loose/],
    "in other letters": [
      () => ({
        README: "group",
        "PS6/main (1).ts": "main",
        "PS6/Mastermind.ts": "game",
        "PS6/lcd_wrapper.ts": "lcd",
      }),
      /in PS6\/.*Mastermind.ts was taken for mastermind.ts.*lcd_wrapper.ts was taken/,
    ],
    "beside the skeleton and an installed package": [
      () => ({
        ...under("my/", WORK),
        ...under("ps6/", { ...SOURCES, "mastermind.ts": "is not written yet" }),
        ...under("node_modules/ps6/", SOURCES),
      }),
      /^other solutions were left unmarked, in ps6\/,the sources/,
    ],
    "with Windows's backslashes": [
      async () => ({ "w.zip": await zip({ README: "group", ...under("ps6\\", SOURCES) }) }),
      /in w.zip\/ps6\//,
    ],
    "saved as UTF-16": [() => ({ ...WORK, README: Buffer.from("\ufeffgroup", "utf16le") }), /^$/],
  };
  for (const [layout, [make, remark]] of Object.entries(LAYOUTS)) {
    it(`is found ${layout}`, async () => {
      const files = under(`${MOODLE}/`, await make());
      for (const found of [await find(join(write(files), MOODLE)), await findInZip(files)]) {
        assert.deepEqual(
          found.map(({ student, id, files }) => [student, id, files]),
          [["Meno Priezvisko", "12345", WORK]],
        );
        assert.match(found[0].remarks.join(), remark);
      }
    });
  }

  it("is not read through a link that leaves its folder", async () => {
    const dir = write({
      ...under("a/", WORK),
      ...under("b/ps6/", SOURCES),
      "b/notes": "own",
      "c/README": "",
      secret: "",
    });
    symlinkSync("../secret", join(dir, "b/README"));
    symlinkSync("notes", join(dir, "b/README.md"));
    symlinkSync("../../a/ps6/main.ts", join(dir, "b/ps6/more.ts"));
    symlinkSync("../a/ps6", join(dir, "c/ps6"));
    symlinkSync("nowhere", join(dir, "d"));
    for (const given of [[dir], [..."abcd"].map((name) => join(dir, name))]) {
      const [, b, c, d] = await find(...given);
      assert.deepEqual(b.files, { ...under("ps6/", SOURCES), "README.md": "own" });
      assert.match(
        c.fault,
        /^there is no mastermind.ts among README; links are not followed: ps6$/,
      );
      assert.match(d.fault, /no such file|links are not followed/);
    }
  });

  it("is not found, with the reason, in what cannot be unpacked or is past a limit", async () => {
    let nested = await zip(WORK);
    for (let depth = 0; depth < 9; depth++) nested = await zip({ "again.zip": nested });
    const found = await findInZip({
      "a/work.rar": "Rar!",
      "b/work.zip": "not a zip",
      "c/work.zip": await zip(WORK, { password: "x", zipCrypto: true }),
      "d/work.zip": nested,
      ...under("e/", { ...WORK, "ps6/mastermind.ts": " ".repeat(2 ** 18 + 1) }),
    });
    const reasons = [
      /among work.rar$/,
      /cannot unpack work.zip/,
      /encrypted/,
      /first 8 zips/,
      /too large: the limit is 0.25 MB/,
    ];
    for (const [at, reason] of reasons.entries()) assert.match(found[at].fault, reason);
  });
});

describe("a class", () => {
  const namesIn = (found) => found.map(({ name, files }) => (files ? name : `${name}?`));

  it("is told apart by its logins, in a zip or a folder, with a row for each who has no work", async () => {
    const files = under("ps6-2026/", {
      ...under("xa/", WORK),
      "xb.zip": await zip(WORK),
      "xc/essay.pdf": "",
    });
    for (const found of [await findInZip(files), await find(write(files))])
      assert.deepEqual(namesIn(found), ["xa", "xb", "xc?"]);
  });

  it("may come as a zip for each of its groups", async () => {
    const group = await zip(
      Object.assign({}, ...[..."abcd"].map((name) => under(`${name}/`, WORK))),
    );
    const dir = write({ "1.zip": group, "2.zip": group });
    assert.equal(namesIn(await find(join(dir, "1.zip"), join(dir, "2.zip"))).join(""), "abcdabcd");
  });

  it("may have Moodle's names before its files, and several folders for a student", async () => {
    const found = await findInZip({
      ...under(MOODLE, { README: "group", ...SOURCES }),
      "Meno Priezvisko_12345_assignsubmission_onlinetext_/text.html": "",
      "Z\u030cltý Kôň_7_assignsubmission_file/hw.zip": await zip(WORK),
    });
    assert.deepEqual(
      found.map(({ student, id, files }) => [student, id, files]),
      [
        ["Meno Priezvisko", "12345", WORK],
        ["Žltý Kôň", "7", WORK],
      ],
    );
  });

  it("is not one student's zip, or a folder with a copy of the work", async () => {
    assert.deepEqual(namesIn(await findInZip({ ...WORK, ...under("old/", WORK) })), ["all"]);
    const dir = write({
      ...under("a/v1/", WORK),
      ...under("a/v2/", WORK),
      ...under("b/hw/", WORK),
      "b/hw.zip": await zip(WORK),
    });
    assert.deepEqual(namesIn(await find(join(dir, "a"), join(dir, "b"))), ["a", "b"]);
    assert.deepEqual(namesIn(await find(join(dir, "b"))), ["b"]);
  });

  it("reads a name in UTF-8 that the zip does not declare as such, as macOS writes it", async () => {
    const bytes = await zip(under("Kôň_7_assignsubmission_file/", WORK), {
      useUnicodeFileNames: false,
    });
    const [{ student }] = await find(join(write({ "all.zip": bytes }), "all.zip"));
    assert.equal(student, "Kôň");
  });
});
