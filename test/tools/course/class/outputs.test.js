import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { toFeedback } from "../../../../tools/course/class/feedback.js";
import { toJunit } from "../../../../tools/course/class/junit.js";
import { checkOutputs, writeOutputs } from "../../../../tools/course/class/outputs.js";
import { toReport } from "../../../../tools/course/class/report.js";
import { toCsv, toWorkbook } from "../../../../tools/course/class/spreadsheets.js";
import { DEFAULT_COURSE } from "../../../../tools/course/course.js";
import { setApart } from "../../../../tools/course/marking/marking.js";
import { listZip } from "../../../../tools/course/work/zip.js";
import { scratchDir } from "../../../support/commands.js";

function markOf(folder, others = {}) {
  const verdicts = Object.entries(DEFAULT_COURSE.weights).map(([name, points]) => ({
    name,
    points,
    failures: [],
  }));
  return {
    folder,
    name: folder,
    status: "marked",
    group: "A1",
    percent: 100,
    passed: true,
    verdicts,
    remarks: [],
    ...others,
  };
}

const resultsOf = (...marks) => ({ course: DEFAULT_COURSE, marks, alike: [] });
const LOST = markOf("lost", setApart("not found", "there is no mastermind.ts"));
const FAILURE = {
  trial: "9 wraps to 0",
  reason: "got ]]><a>",
  replay: { secret: "2134", seed: 0, keys: "e <" },
};
const FAULTY = markOf("faulty", {
  percent: 98,
  verdicts: [
    ...markOf("").verdicts.slice(0, -1),
    { name: "playGame", points: 34, failures: [FAILURE] },
  ],
});

describe("the marks", () => {
  it("go to CSV with their accents, and with no formula, whatever the separator", () => {
    const names = ["Žofia", "=1+1", '@a,"b"', "-x", " +x", "x;=1+1;y", 'x;"=1', "x\t=1", "x\n=1"];
    const csv = toCsv(resultsOf(...names.map((name) => markOf(name, { remarks: [name] }))));
    assert.match(csv, /^\ufefffolder,group,percent,result,structure,.*\r\nŽofia,A1,100,pass,/);
    for (const cell of [...parse(csv, { bom: true }).flat(), ...csv.split(/[;\t\n]/)])
      assert.doesNotMatch(cell, /^[\s"]*[=+\-@]/);
  });

  it("go to a workbook as numbers, with names and ids as texts, and no mark for lost work", async () => {
    const named = markOf("x", { student: "=Žofia", id: "007", percent: 97.5 });
    const items = await listZip(new Blob([await toWorkbook(resultsOf(named, LOST))]));
    const read = async (name) =>
      Buffer.from(await items.find(({ path }) => path.endsWith(name)).read(1e6)).toString();
    const [, first, second] = (await read("sheet1.xml")).split("</row>");
    assert.match(await read("sharedStrings.xml"), />lost<.*>=Žofia<.*>007</s);
    assert.doesNotMatch(first, /<v>0<|<f>/);
    assert.match(second, /<c r="D3"[^t>]*><v>97.5<\/v>/);
  });

  it("are reported with lost work first, and with none of a student's control codes", () => {
    const report = toReport(resultsOf(markOf("a\x1b[2J", { remarks: ["\x1b[2J"] }), LOST));
    assert.match(
      report,
      /^lost\n {2}not found: there is no.*^lost +A1 +not found.*^a .*1 could not be marked/ms,
    );
    assert.ok(!report.includes("\x1b"));
  });

  it("of one student alone come with the commands that replay their failures", () => {
    assert.match(toReport(resultsOf(FAULTY)), /See it again: npx mastermind .* --keys "e <"/);
    assert.doesNotMatch(toReport(resultsOf(FAULTY, LOST)), /npx/);
  });

  it("go to JUnit XML with a failure for each check that lost points", () => {
    const xml = toJunit(resultsOf(FAULTY, LOST));
    assert.match(xml, /<testsuite name="faulty" tests="8" failures="1".*"34 of 36 points"/s);
    assert.match(xml, /<testsuite name="lost" tests="8" failures="8"/);
    assert.ok(!xml.includes("]]><a>"));
  });

  it("give each student a file with the points, each failure and its command", () => {
    const files = toFeedback(resultsOf(FAULTY, markOf("Faulty"), markOf("../a:b"), LOST));
    assert.deepEqual([...files.keys()], ["faulty.txt", "Faulty (2).txt", "_._a_b.txt", "lost.txt"]);
    assert.match(
      files.get("faulty.txt"),
      /98%.*playGame +34 of 36\n {2}- \[9 wraps to 0\] got .*: npx mastermind --exercise \. --secret 2134 --seed 0 --keys "e <"/s,
    );
    assert.doesNotMatch(files.get("lost.txt"), /%|fail/);
  });
});

describe("the marker's files", () => {
  it("never take the place of a student's work, when an option's name is forgotten", () => {
    const dir = scratchDir();
    mkdirSync(join(dir, "a/ps6"), { recursive: true });
    writeFileSync(join(dir, "b.zip"), "work");
    for (const option of ["csv", "xlsx", "junit", "feedback"]) {
      for (const name of ["a", "b.zip"])
        assert.throws(() => checkOutputs({ [option]: join(dir, name) }), new RegExp(`--${option}`));
    }
    assert.equal(readFileSync(join(dir, "b.zip"), "utf8"), "work");
  });

  it("are written again over those of an earlier run, even if one of them cannot be", async () => {
    const dir = scratchDir();
    const outputs = {
      csv: join(dir, "m.csv"),
      junit: join(dir, "m.xml"),
      feedback: join(dir, "to/all"),
    };
    checkOutputs(outputs);
    await writeOutputs(outputs, resultsOf(LOST));
    checkOutputs(outputs);
    await assert.rejects(writeOutputs({ ...outputs, csv: dir }, resultsOf(FAULTY)), /cannot write/);
    assert.match(readFileSync(outputs.junit, "utf8"), /faulty/);
    assert.ok(readdirSync(outputs.feedback).includes("faulty.txt"));
  });
});
