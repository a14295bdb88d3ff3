import assert from "node:assert/strict";
import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { markFolders } from "../../../tools/course/marking/class.js";
import { LIMITS, runLimited } from "../../../tools/course/marking/limits.js";
import { toTable } from "../../../tools/course/marking/report.js";
import { confine, examine } from "../../../tools/course/marking/sandbox.js";
import {
  edit,
  GAME,
  MAIN,
  STYLES,
  solution,
  submission,
  WRAPPER,
} from "../../exercise/submissions.js";
import { jsonLines, MASTERMIND, run, scratchDir } from "../../support/commands.js";

/** Each is a change to the plain solution, and the one reason that it has to be given. */
const MISTAKES = {
  "B counts a repeated digit twice": [
    ["    unused.splice(at, 1);\n", ""],
    /^getScore: getScore\("01", "00"\): expected { a: 1, b: 0 }, got { a: 1, b: 1 }$/,
  ],
  "the shuffle reaches only some secrets": [
    ["j = random(i + 1)", "j = random(i)"],
    /^generateCode: generateCode\(false, 1\), .* "0" not once$/,
  ],
  "the shuffle is uneven": [
    ["j = random(i + 1)", "j = random(10)"],
    /^generateCode: generateCode\(false, [12]\), .* times and /,
  ],
  "no secret has a leading zero": [
    [
      "  return code;",
      '  return length > 1 && code[0] === "0" ? generateCode(repeat, length) : code;',
    ],
    /^generateCode: generateCode\(false, 2\), .* "01" not once$/,
  ],
  "a held button repeats": [
    [
      "    was = now;\n",
      "    if (pressed[1]) endedAt = Date.now();\n    was = now.map((is, i) => is && (i !== 1 || !endedAt || Date.now() - endedAt < 300));\n",
    ],
    /^playGame: \[a held button acts once\] .*"\+2 \.": expected the guess 0100/,
  ],
  "a tap is missed during a wait": [
    ["% 10;\n    } else if (pages", "% 10;\n      await wait(200);\n    } else if (pages"],
    /^playGame: \[quick taps count\] .*"2 2 \.": expected the guess 0200/,
  ],
  "letting go of a chord raises the first digit": [
    ["      isChord = true;\n", ""],
    /^playGame: \[a chord leaves the guess alone\] .* <": .* got "Your guess: 1001"$/,
  ],
  "browsing runs past the first entry": [
    [" && shown > 0", ""],
    /^playGame: \[browsing stops at both ends\] .*"=0100 e <": .* ps6\/mastermind.ts:24: TypeError/,
  ],
  "browsing runs past the last entry": [
    ["shown < history.length - 1", "shown < history.length"],
    /^playGame: \[browsing stops at both ends\] .*"=0100 e >"/,
  ],
  "the tenth try is numbered with the character after 9": [
    ['String(entry + 1).padStart(2, "0")', '"0" + String.fromCharCode(49 + entry)'],
    /^renderHistory: .*, 9\): expected .*"10: 1347 3A0B".* got "0:: 1347 3A0B"$/,
  ],
  "a win on the tenth try is a loss": [
    ["=== secret;", "=== secret && history.length < TRIES;"],
    /^playGame: \[the tenth try can win\] .* as after a loss$/,
  ],
  "the LEDs give away positions": [
    [
      "  renderLeds(a, b);",
      '  [...guess].forEach((d, i) => setLed(i, d === secret[i] ? "red" : secret.includes(d) ? "blue" : "off"));',
    ],
    /^renderHistory: .*\["1234"\], 0\): expected the LEDs blue blue off off, got the LEDs off off blue blue$/,
  ],
  "LEDs stay lit from the score before": [
    ["i < 4; i++) setLed", "i < (a + b || 4); i++) setLed"],
    /^renderLeds: renderLeds\(4, 0\), then renderLeds\(1, 0\): /,
  ],
  "leaving the welcome raises the first digit": [
    ["isChord = true;\n  let shown", "isChord = false;\n  let shown"],
    /^playGame: \[main plays .* keys "1": expected the guess 0000 .* got "Your guess: 1000"$/,
  ],
  "the secret may repeat a digit": [
    ["generateCode(false", "generateCode(true"],
    /^playGame: \[main plays .*: expected a secret of four different digits, got "\d{4}"$/,
    MAIN,
  ],
  "every game has the same secret": [
    ["generateCode(false, 4) as string", '"1234"'],
    /^playGame: \[main plays .*: expected a new secret for each game, got 1234 in 5 games/,
    MAIN,
  ],
  "a variable is global": [
    ["const TRIES", "let TRIES"],
    /^globals: .*:6: TRIES is a global variable$/,
  ],
  "a type is wrong": [
    ["TRIES = 10", "TRIES: number = 10, TEXT: string = 1"],
    /^structure: ps6\/mastermind.ts:6: Type/,
  ],
};

const reasonsOf = ({ verdicts }) =>
  verdicts.flatMap(({ name, reasons }) => reasons.map((reason) => `${name}: ${reason}`));
const failuresOf = ({ verdicts }) =>
  verdicts.filter(({ reasons }) => reasons.length > 0).map(({ name }) => name);

describe("exercise mark", () => {
  const csv = join(scratchDir(), "marks.csv");
  let result;
  let marks;
  let folders;

  before(() => {
    folders = [...STYLES.map(solution), submission({ README: null }, { name: "=Žofia" })];
    result = run([...MASTERMIND, "exercise", "mark", ...folders, "--json", "--csv", csv]);
    marks = jsonLines(result.stdout);
  });

  it("gives three correct solutions in different styles and wordings 100%", () => {
    assert.deepEqual(
      marks.map(({ folder, group, percent, passed }) => [folder, group, percent, passed]),
      [
        [folders[0], "A1", 100, true],
        [folders[1], "OB", 100, true],
        [folders[2], "C12", 100, true],
        [folders[3], null, 90, true],
      ],
    );
    const { name, passed, reason } = marks[3].checks[0];
    assert.deepEqual([name, passed, reason], ["structure", false, "README is missing"]);
  });

  it("remarks on Math.random, shows its progress, and writes the spreadsheet", () => {
    assert.match(marks[1].remarks[0], /mastermind.ts:10: Math.random repeats .* Pico/);
    assert.match(result.stderr, /^1\/4 .*^4\/4 .*: 90%$/ms);
    assert.match(readFileSync(csv, "utf8"), /=Žofia,,90,pass,0,10,.*README is missing\r\n$/);
    assert.equal(result.status, 0);
  });
});

describe("the marker, given an unusual way to be right", () => {
  it("takes off nothing", async () => {
    const dir = submission({});
    const change = (file, ...args) => edit(join(dir, file), ...args);
    change(MAIN, '"MasterMind"', '"Eva, 2026"');
    change(MAIN, "generateCode, playGame", "newSecret, playGame");
    change(MAIN, "generateCode(false, 4) as string", "newSecret()");
    change(GAME, "const TRIES", 'export const newSecret = () => generateCode(false, 4) ?? "";\n$&');
    change(
      GAME,
      "  const digits = [0, 1",
      `for (;;) {
      let code = "";
      while (code.length < length) code += random(10);
      if (repeat || new Set(code).size === length) return code;
    }\n$&`,
    );
    change(
      GAME,
      "printRow(0, `",
      'printRow(0, guess + " " + a + "/" + b + " #" + (entry + 1)); void (`',
    );
    change(GAME, "page ?? ", 'page ?? "[" + guess.join("][") + "]"); void (');
    assert.deepEqual((await markFolders([dir])).flatMap(reasonsOf), []);
  });
});

describe("the marker, given one mistake", () => {
  let marks;

  before(async () => {
    marks = await markFolders(
      Object.values(MISTAKES).map(([change, , file = GAME]) => submission({ [file]: change })),
    );
  });

  Object.entries(MISTAKES).forEach(([mistake, [, reason]], at) => {
    it(`finds that ${mistake}, and nothing else`, () => {
      assert.match(reasonsOf(marks[at]).join("\n"), reason);
      assert.equal(reasonsOf(marks[at]).length, 1);
    });
  });
});

describe("the marker, given a submission that misbehaves", () => {
  /** With no wrapper, the checks that take the longest fail at once. */
  const withGenerateCode = (body) => ({
    [WRAPPER]: null,
    [GAME]: ["  if (length < 1", `  ${body}\n$&`],
  });
  const MISDEEDS = {
    "loops for ever": ["while (true) console.log(length);", /:9: endless loop/],
    "is stuck in a regular expression": ['/(a+)+b/.test("a".repeat(99));', /ran out of time/],
    "eats memory": [
      "for (const all = []; ; ) all.push(Array(1e6).fill(0.5));",
      /ran out of memory/,
    ],
    "calls itself for ever": ["generateCode(repeat, length);", /call stack/],
    exits: ["process.exit(0);", /process is not defined/],
    "reaches for Node by a function": ['wait.constructor("return process")();', /EvalError/],
    "throws a flood": ['throw "x".repeat(1e7);', /^.{0,400}$/],
  };
  const limits = { ...LIMITS, cpuSeconds: 3, heapMegabytes: 64 };
  const mark = (...changes) =>
    markFolders(
      changes.map((each) => submission(each)),
      undefined,
      limits,
    );
  let marks;

  before(async () => {
    marks = await mark(...Object.values(MISDEEDS).map(([body]) => withGenerateCode(body)));
  });

  Object.entries(MISDEEDS).forEach(([misdeed, [, reason]], at) => {
    it(`goes on to the other checks when it ${misdeed}`, () => {
      assert.match(marks[at].verdicts[2].reasons[0], reason);
      const failures = ["structure", "generateCode", "renderHistory", "playGame"];
      assert.deepEqual(failuresOf(marks[at]), failures);
    });
  });

  it("marks what can be judged when a file does not compile, or is missing", async () => {
    const dirs = [submission({ [MAIN]: "}" }), submission({ [GAME]: "}" }), scratchDir()];
    const [badMain, badGame, empty, file] = await markFolders([...dirs, join(dirs[0], "README")]);
    assert.deepEqual([badMain.percent, failuresOf(badMain)], [87, ["structure", "playGame"]]);
    assert.match(reasonsOf(badGame)[0], /^structure: ps6\/mastermind.ts:1: Unexpected "}"$/);
    assert.deepEqual([badGame.percent, empty.percent, file.percent], [0, 0, 0]);
    assert.match(
      toTable([badGame]),
      /^ {2}globals, .*, playGame: there is no ps6.* that compiles$/m,
    );
  });

  it("does not blame a check for the time that earlier ones took", async () => {
    const dir = realpathSync(scratchDir());
    const examiner = join(dir, "examiner.cjs");
    // It has the strength for one check, and no more.
    writeFileSync(
      examiner,
      `const [name] = JSON.parse(require("fs").readFileSync(process.argv[2])).checks;
      console.log(JSON.stringify({ name, points: 1, reasons: [] })); process.exitCode = 1;`,
    );
    const verdicts = await examine(examiner, "", dir, LIMITS);
    assert.deepEqual(
      verdicts.map(({ points }) => points),
      [1, 1, 1, 1, 1],
    );
  });

  it("points to work that is one folder down", async () => {
    const [{ remarks }] = await markFolders([dirname(submission({}, { name: "ps6-eva" }))]);
    assert.deepEqual(remarks, ['the work seems to be in the folder "ps6-eva": mark that']);
  });

  it("gives a folder that uses Math.random the same words twice", async () => {
    const changes = withGenerateCode("return String(Math.random());");
    const [one, other] = await mark(changes, changes);
    assert.match(one.verdicts[2].reasons[0], /got "0\.\d+"/);
    assert.deepEqual(one.verdicts, other.verdicts);
  });
});

describe("a submission's process", () => {
  const dir = realpathSync(scratchDir());

  function runConfined(code, limits = LIMITS) {
    const path = join(dir, "code.cjs");
    writeFileSync(path, code);
    return runLimited([...confine(path), path], dir, limits);
  }

  it("cannot write a file, read another, or start a program", async () => {
    writeFileSync(join(dir, "other.txt"), "");
    for (const code of [
      'require("fs").writeFileSync("made.txt", "")',
      'require("fs").readFileSync("other.txt")',
      'require("child_process").spawnSync(process.execPath, ["--version"])',
    ])
      assert.match((await runConfined(code)).errors, /ERR_ACCESS_DENIED/, code);
    assert.ok(!existsSync(join(dir, "made.txt")));
  });

  it("is ended when it floods its output, or does nothing for too long", async () => {
    const flood = await runConfined('setInterval(() => console.log("x".repeat(1e5)), 1)');
    const idle = await runConfined("setInterval(() => {}, 99)", { ...LIMITS, silentSeconds: 1 });
    assert.deepEqual([flood.fault, idle.fault], ["printed too much", "ran out of time"]);
  });

  it("gets no buffer beyond its memory, on Linux", async function () {
    if (process.platform !== "linux") this.skip();
    assert.match((await runConfined("new Uint8Array(2 ** 31)")).errors, /allocation failed/);
  });
});
