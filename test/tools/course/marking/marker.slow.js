import assert from "node:assert/strict";
import { compile, joinFiles } from "../../../../tools/compiler/compile.js";
import { Bench } from "../../../../tools/course/bench.js";
import { DEFAULT_COURSE } from "../../../../tools/course/course.js";
import { evaluate } from "../../../../tools/course/evaluate.js";
import { EXERCISE } from "../../../../tools/course/exercise.js";
import { GAME, MAIN, WRAPPER } from "../../../exercise/submissions.js";
import { changed, mark, reasonsOf } from "./marking.js";

/**
 * Changes to the plain solution: the points that each costs, and its one reason. A row has mistakes
 * that have nothing to do with each other, as marking takes seconds.
 */
const MISTAKES = [
  {
    "B counts a repeated digit twice": [
      15,
      /^getScore: getScore\("01", "00"\): expected { a: 1, b: 0 }, got { a: 1, b: 1 }$/,
      ["    unused.splice(at, 1);\n", ""],
    ],
    "the shuffle reaches only some secrets": [
      10,
      /^generateCode: generateCode\(false, [12]\), .* "0" not once$/,
      ["j = random(i + 1)", "j = random(i)"],
    ],
    "a held button repeats": [
      2,
      /^playGame: \[a held button acts once\] .*: expected the guess 1100/,
      [
        "    was = now;\n",
        "    if (pressed[1]) endedAt = Date.now();\n    was = now.map((is, i) => is && (i !== 1 || !endedAt || Date.now() - endedAt < 300));\n",
      ],
    ],
    "an unused function has no types": [
      1,
      /^structure: .*Parameter 'x' implicitly/,
      [/$/, "function debug(x) {}"],
    ],
  },
  {
    "the shuffle is uneven": [
      10,
      /^generateCode: generateCode\(false, [12]\), .* times and /,
      ["j = random(i + 1)", "j = random(10)"],
    ],
    "a tap is missed during a wait": [
      2,
      /^playGame: \[quick taps count\] .* 2 2": expected the guess 0200/,
      ["% 10;\n    } else if (pages", "% 10;\n      await wait(200);\n    } else if (pages"],
    ],
    "a type error hides under @ts-nocheck": [
      1,
      /^structure: ps6\/main.ts:2: Type 'number'/,
      [/^/, "// @ts-nocheck\nconst TEXT: string = 1;\n", MAIN],
    ],
    "the tenth try is numbered with the character after 9": [
      4,
      /^renderHistory: .*, 9\): expected .*"10: 1347 3A0B".* got "0:: 1347 3A0B"$/,
      ['String(entry + 1).padStart(2, "0")', '"0" + String.fromCharCode(49 + entry)'],
    ],
  },
  {
    "no secret has a leading zero": [
      10,
      /^generateCode: generateCode\(false, 2\), .* "0" not once$/,
      [
        "  return code;",
        '  return length > 1 && code[0] === "0" ? generateCode(repeat, length) : code;',
      ],
    ],
    "letting go of a chord raises the first digit": [
      2,
      /^playGame: \[a chord leaves the guess alone\] .* <": .* got "Your guess: 1001"$/,
      ["      isChord = true;\n", ""],
    ],
    "the LEDs give away positions": [
      4,
      /^renderHistory: .*\["1234"\], 0\): expected the LEDs blue blue off off, got the LEDs off off blue blue$/,
      [
        "  renderLeds(a, b);",
        '  [...guess].forEach((d, i) => setLed(i, d === secret[i] ? "red" : secret.includes(d) ? "blue" : "off"));',
      ],
    ],
    "lcdClear is empty": [
      1,
      /^structure: .*lcdClear\(\): expected a blank/,
      ["lcd.clear();", "", WRAPPER],
    ],
  },
  {
    "all digits of a code with repeats are alike": [
      10,
      /^generateCode: generateCode\(true, 2\)/,
      ["repeat ? random(10) : digits[i]", "digits[repeat ? 0 : i]"],
    ],
    "browsing runs past the first entry": [
      2,
      /^playGame: \[browsing stops at both ends\] .* =0100 e <": .* ps6\/mastermind.ts:24: TypeError/,
      [" && shown > 0", ""],
    ],
    "a win on the tenth try is a loss": [
      2,
      /^playGame: \[the last try can win\] /,
      ["=== secret;", "=== secret && history.length < TRIES;"],
    ],
    "LEDs stay lit from the score before": [
      3,
      /^renderLeds: renderLeds\(4, 0\), then renderLeds\(1, 0\): /,
      ["i < 4; i++) setLed", "i < (a + b || 4); i++) setLed"],
    ],
    "the README names no group": [2, /^structure: README: expected/, ["A1", "", "README"]],
  },
  {
    "no digit repeats from length 4": [
      10,
      /^generateCode: generateCode\(true, 4\), .* with a repeated digit, got 0$/,
      ["repeat ? random", "repeat && (length < 4 || length > 10) ? random"],
    ],
    "leaving the welcome raises the first digit": [
      2,
      /^playGame: \[the welcome .* keys "1": expected the guess 0000 .* got "Your guess: 1000"$/,
      ["isChord = true;\n  let shown", "isChord = false;\n  let shown"],
    ],
    "after a loss, ENTER starts no game": [
      2,
      /^playGame: \[ENTER leaves the end screen\] .* expected playGame to return/,
      ["> 350)", "> 350 && history.includes(secret))"],
    ],
    "renderHistory clears the bottom row": [
      1,
      /^renderHistory: .* on the bottom row, got ""$/,
      ["  renderLeds(a, b);", '$& printRow(1, "");'],
    ],
  },
  {
    "the code of length 5 is constant": [
      10,
      /^generateCode: generateCode\(false, 5\)/,
      ["  return code;", '  return length === 5 ? "01234" : code;'],
    ],
    "after a loss, the history cannot be browsed": [
      1,
      /^playGame: \[the end screen can be browsed\]/,
      ["    if (now[0]) {", "    if (now[0] && history.length === TRIES) continue;\n$&"],
    ],
    "there is no welcome screen": [
      2,
      /^playGame: \[the welcome screen waits/,
      [/ {2}while .*/, "", MAIN],
    ],
    "a variable is global": [
      10,
      /^globals: .*: games is global, and the program changes it$/,
      [/export async function playGame.*/, "let games = 0; $& games++;"],
    ],
  },
  {
    "only a timer ends the welcome": [
      2,
      /^playGame: \[the welcome screen waits/,
      [/ {2}while .*/, "await wait(3000);", MAIN],
    ],
    "the secret may repeat a digit": [
      2,
      /^playGame: \[main plays .*: expected a secret of four different digits, got "\d{4}"$/,
      ["generateCode(false", "generateCode(true", MAIN],
    ],
    "browsing runs past the last entry": [
      2,
      /^playGame: \[browsing stops at both ends\]/,
      ["shown < history.length - 1", "shown < history.length"],
    ],
    "getScore is not exported": [
      1,
      /^structure: .* does not export getScore$/,
      ["export function getScore", "function getScore"],
    ],
  },
  {
    "the secret is on the display from the start": [
      24,
      /^playGame: \[the secret stays hidden\]/,
      ['"I am thinking of"', "secret"],
    ],
    "every game has the same secret": [
      2,
      /^playGame: \[main plays .*: expected a new secret for each game, got 1234 in 5 games/,
      ["generateCode(false, 4) as string", '"1234"', MAIN],
    ],
  },
];

/** Plays a failure's script on the real drivers, and gives the rows or the exception. */
function replay(files, { secret, seed, keys }) {
  const exercise = { files: evaluate(joinFiles(compile(files, EXERCISE))) };
  try {
    const bench = new Bench({ exercise, runsMain: true, launch: { seed, setup: { secret } } });
    bench.play(keys);
    return bench.rows.map((row) => JSON.stringify(row));
  } catch (error) {
    return [error.message.replace(/TypeError.*/, "")];
  }
}

describe("the marker", () => {
  for (const row of MISTAKES) {
    it(`charges once for each of these: ${Object.keys(row).join("; ")}`, async () => {
      const mistakes = Object.values(row);
      const files = await changed(mistakes.map(([, , change]) => change));
      const marking = await mark(files);
      const reasons = reasonsOf(marking);
      const said = reasons.join("\n");
      for (const [, reason] of mistakes)
        assert.ok(
          reasons.some((each) => reason.test(each)),
          `${reason}\n${said}`,
        );
      assert.equal(reasons.length, mistakes.length, said);
      assert.equal(
        marking.percent,
        mistakes.reduce((left, [cost]) => left - cost, 100),
        said,
      );

      const failures = marking.verdicts.at(-1).failures;
      for (const failure of failures.filter(({ reason }) => /got "[A-Z]|stopped/.test(reason))) {
        const seen = replay(files, failure.replay);
        // A page of the end screen may have turned by then.
        if (!/got "(You|was|Well|win)\b/.test(failure.reason))
          assert.ok(
            seen.some((text) => failure.reason.includes(text)),
            `${failure.reason}\n${seen}`,
          );
      }
    });
  }

  it("takes off nothing for unusual ways to be right", async () => {
    const files = await changed([
      ['"MasterMind"', '"Eva, 2026"', MAIN],
      ["generateCode, playGame", "newSecret, playGame", MAIN],
      ["generateCode(false, 4) as string", "newSecret()", MAIN],
      ["const TRIES", 'export const newSecret = () => generateCode(false, 4) ?? "";\nlet TRIES'],
      [
        "  const digits = [0, 1",
        `for (;;) {
          let code = "";
          while (code.length < length) code += random(10);
          if (repeat || new Set(code).size === length) return code;
        }\n$&`,
      ],
      ["import { lcdPrintAt }", "import * as screen"],
      ["  lcdPrintAt(0, row", "  screen.lcdPrintAt(0, row"],
      ["./lcd-wrapper.js", "./LCD-wrapper.js"],
      ["printRow(0, `", 'printRow(0, guess + " " + a + "/" + b + " #" + (entry + 1)); void (`'],
      ["page ?? ", 'page ?? "[" + guess.join("][") + "]"); void ('],
    ]);
    const marking = await mark(files);
    assert.deepEqual([reasonsOf(marking), marking.percent], [[], 100]);
    assert.match(marking.remarks[0], /"\.\/LCD-wrapper.js" was taken for ps6\/lcd-wrapper.ts/);
  });

  it("goes by the course's tries, weights and pass mark", async () => {
    const weights = { ...DEFAULT_COURSE.weights, structure: 40, playGame: 6 };
    const course = { ...DEFAULT_COURSE, weights, tries: 6, passMark: 95 };
    const six = await mark(
      await changed([
        ["TRIES = 10", "TRIES = 6"],
        ["A1", "", "README"],
      ]),
      course,
    );
    assert.deepEqual([six.percent, six.passed, six.unplayable], [92, false, undefined]);
  });
});

describe("the marker, given a game that cannot be played through", () => {
  const GAMES = {
    "is empty": [
      /expected main\(\) to call playGame/,
      [/ {2}const history: string\[\] = \[\];.*/s, "}"],
      [/ {2}lcdPrintAt.*/s, "}", MAIN],
    ],
    "is not awaited": [
      /ps6\/main.ts:10: await is missing before this call/,
      ["await playGame", "playGame", MAIN],
    ],
    "never awaits its wait": [/ps6\/mastermind.ts:66: await is missing/, ["await wait", "wait"]],
    "never waits": [
      /ps6\/mastermind.ts:63: endless loop: it never does await wait/,
      ["await wait(10);", ""],
    ],
    "can never be won": [/expected a win/, ["history[shown] === secret", "false"]],
    "can never be lost": [
      /expected a loss after 10 tries/,
      ["history.length === TRIES", "history.length < 0"],
    ],
  };
  for (const [fault, [reason, ...changes]] of Object.entries(GAMES)) {
    it(`fails one that ${fault}`, async () => {
      const { status, passed, percent, unplayable } = await mark(await changed(changes));
      assert.match(unplayable.reason, reason);
      assert.deepEqual([status, passed, percent < 51], ["marked", false, true]);
    });
  }

  it("sets apart one that does not start, with its line", async () => {
    for (const [reason, change] of [
      [/^ps6\/main.ts exports no function main$/, ["export ", "", MAIN]],
      [
        /^ps6\/mastermind.ts:7: TypeError.*; Property 'mn' does not exist/,
        ["const TRIES = 10;", "$&\nMath.mn(1, 2);"],
      ],
      [/^ps6\/main.ts:\d+: '}' expected.* line 5/, [/}\n$/, "", MAIN]],
      [
        /^ps6\/main.ts:1: "..\/..\/secret.js" is neither/,
        [/^/, 'import type { X } from "../../secret.js";', MAIN],
      ],
    ]) {
      const marking = await mark(await changed([change, ["length < 1", "length < 99"]]));
      assert.deepEqual([marking.status, marking.passed], ["does not run", false]);
      assert.match(marking.reason, reason);
    }
  });
});

describe("the marker, given a function that misbehaves", () => {
  /** With no display, the checks that take the longest fail at once. */
  const withGenerateCode = (body) =>
    changed([
      ["  if (length < 1", `  ${body}\n$&`],
      [/ {2}lcd\.start.*/, "", WRAPPER],
      [/ {2}turnOffLeds\(\);.*/s, "}"],
    ]);
  const MISDEEDS = {
    "loops for ever": ["while (true) {}", /mastermind.ts:9: endless loop$/],
    "is stuck in a regular expression": ['/(a+)+b/.test("a".repeat(99));', /works for too long/],
    "eats memory": ["for (const all = []; ; ) all.push(Array(1e5).fill(0.5));", /out of memory/],
    "calls itself for ever": ["generateCode(repeat, length);", /stack/],
    "looks for Node or the network": [
      "return [typeof process, typeof fetch, typeof WebAssembly].join();",
      /got "undefined,undefined,undefined"/,
    ],
    "runs a text as code": ['wait.constructor("return this")();', /EvalError/],
    "changes the marker's built-ins": [
      "Object.getPrototypeOf(Object.getPrototypeOf(wait)).toJSON = () => 1;",
      /TypeError/,
    ],
    "throws a flood": ['throw "x".repeat(1e6);', /^.{0,400}$/],
  };
  for (const [misdeed, [body, reason]] of Object.entries(MISDEEDS)) {
    it(`goes on to the other checks when it ${misdeed}`, async () => {
      const { verdicts } = await mark(await withGenerateCode(body));
      assert.match(verdicts[2].failures[0].reason, reason);
      assert.deepEqual([verdicts[2].points, verdicts[3].points], [0, 15]);
    });
  }

  it("gives the same words twice, with Math.random and the clock in them", async () => {
    const files = await withGenerateCode("return Math.random() + ' ' + Date.now();");
    const [one, other] = [await mark(files), await mark(files)];
    assert.match(one.verdicts[2].failures[0].reason, /got "0\.\d+ \d+"/);
    assert.deepEqual(one, other);
  });

  it("counts its progress up to the total", async () => {
    const seen = [];
    await mark(new Map([[GAME, ""]]), DEFAULT_COURSE, ({ done, total }) => seen.push(done / total));
    assert.deepEqual([seen.at(-1), seen], [1, seen.toSorted()]);
  });
});
