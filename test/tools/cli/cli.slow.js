import assert from "node:assert/strict";
import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  expectRefusal,
  jsonLines,
  MASTERMIND,
  scratchDir,
  succeed,
} from "../../support/commands.js";

const mastermind = (args, options) => succeed([...MASTERMIND, ...args], options);
const lastFrame = (args, options) => jsonLines(mastermind([...args, "--json"], options)).at(-1);

describe("the command line", () => {
  it("lists the games, and opens one with no welcome", () => {
    assert.equal(jsonLines(mastermind(["games", "--json"]))[0].name, "mastermind");
    assert.equal(lastFrame(["--game", "mastermind", "--keys", "=1234"]).lcd[1], "Your guess: 1234");
    expectRefusal(["--game", "chess"], /chess.*mastermind/);
  });

  it("takes a script on standard input, in either case, up to q, and prints a line a key", () => {
    const lines = mastermind(["--secret", "9347", "--json"], {
      input: "\ufeffE\r\n=12 34\tE q x",
    }).split("\n");
    assert.deepEqual(lines.slice(2), [
      '{"key":"e","lcd":["01: 1234 0A2B   ","Your guess: 0000"],"leds":["blue","blue","off","off"]}',
      "",
    ]);
    assert.equal(JSON.parse(lines[1]).key, "=1234");
  });

  it("builds the board and the game that the options ask for", () => {
    const parts =
      "--lcd 20x4 --lcd-address 0x3f --leds anode --buttons pull-down --bounce 20 --backpack mjkdz";
    const { lcd, leds } = lastFrame([
      ...`${parts} --lang sk --digits 3 --repeat --tries 1 --secret 0011`.split(" "),
      "--keys",
      "e 2222 e",
    ]);
    assert.deepEqual(
      [lcd[0], lcd[3], leds],
      ["01: 0100 1A2B       ", "Prehrávaš!          ", ["red", "blue", "blue", "off"]],
    );
  });

  it("draws the same secrets from a seed, and others without one", () => {
    const secrets = (args) =>
      mastermind([...args, "--tries", "1", "--json", "--keys", "e e... e e... e e..."])
        .match(/\d{4}\./g)
        .join();
    assert.equal(secrets(["--seed", "5"]), secrets(["--seed", "5"]));
    assert.notEqual(secrets([]), secrets([]));
  });

  it("saves only where --state says, and a secret starts a new game there", () => {
    const [home, state] = [scratchDir(), scratchDir()];
    lastFrame(["--keys", "e e"], { env: { HOME: home, XDG_STATE_HOME: home, LOCALAPPDATA: home } });
    assert.deepEqual(readdirSync(home), []);
    lastFrame(["--state", state, "--secret", "9347", "--keys", "e =1234e =5678e"]);
    assert.equal(lastFrame(["--state", state, "--keys", "e"]).lcd[0], "02: 5678 0A1B   ");
    assert.equal(
      lastFrame(["--state", state, "--secret", "0123", "--keys", "e"]).lcd[0],
      "I am thinking of",
    );
    truncateSync(join(state, "flash.bin"), 270);
    assert.equal(lastFrame(["--state", state, "--keys", "e"]).lcd[0], "01: 1234 0A2B   ");
  });

  it("tells a script how many digits to dial, from --length or else from the saved game", () => {
    const state = ["--state", scratchDir(), "--json"];
    succeed([
      ...MASTERMIND,
      ...state,
      "--length",
      "6",
      "--secret",
      "654321",
      "--keys",
      "e =123456e",
    ]);
    const frames = jsonLines(succeed([...MASTERMIND, ...state, "--keys", "e =654312e"]));
    assert.deepEqual(
      [frames[0].lcd[0], frames[2].lcd[0]],
      ["01: 123456 0A6B ", "02: 654312 4A2B "],
    );
  });

  it("knows its version and its options", () => {
    const { version } = JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url)));
    assert.equal(mastermind(["--version"]), `${version}\n`);
    assert.match(mastermind(["--help"]), /--secret[\s\S]*puzzle/);
  });

  for (const [args, pattern] of [
    ["--colour", /--colour/],
    ["--tries 21", /--tries.*1 to 20/],
    ["--digits 3", /--digits 3.*--repeat/],
    ["--secret 1123", /--secret.*repeats/],
    ["--digits 6 --secret 9347", /--secret.*above 5/],
    ["--lcd-address 0x50", /--lcd-address/],
    ["--keys e1x", /"x"/],
    ["--keys =12e", /"=12e"/],
    ["--digits 6 --keys =0007", /=0007.*digit 7/],
    ["--image package.json", /package.json is not a whole UF2/],
    ["--state package.json --keys e", /cannot save in/],
    ["hnit", /"hnit"/],
    ["--repeat hint", /--repeat.*after "hint"/],
    ["hint 1234", /"1234".*1234=0A2B/],
    ["hint 1234=3A1B", /1234=3A1B.*fourth/],
    ["solve", /secret.*--all/],
    ["solve --all --opening 1234,56", /--opening.*"56"/],
    ["build uno", /"uno"/],
    ["build pico --wiring none.json --check", /none.json: no such file/],
  ]) {
    it(`refuses "${args}" in one line that names the cause`, () =>
      expectRefusal(args.split(" "), pattern));
  }

  it("refuses a script of over a million keys before it plays any", () => {
    expectRefusal(["--json"], /million/, { input: "1".repeat(1_000_001) });
  });
});

describe("the solver's commands", () => {
  it("solve prints a game, a histogram, or a line for each secret", () => {
    assert.match(
      mastermind(["solve", "9347"]),
      /^01: 0123 0A1B\n[\s\S]* 9347 4A0B\nSolved in \d guesses/,
    );
    assert.match(
      mastermind(["solve", "--all", "--digits", "6", "--repeat"]),
      /1296 secrets: total 5625, mean 4.3403, worst 6/,
    );
    const games = jsonLines(
      mastermind(["solve", "--all", "--digits", "5", "--opening", "0123,1234", "--json"]),
    );
    assert.equal(games.length, 120);
    assert.deepEqual(games[0], { secret: "0123", guesses: ["0123"] });
    assert.ok(
      games
        .slice(1)
        .every(({ secret, guesses }) => guesses[1] === "1234" && guesses.at(-1) === secret),
    );
  });

  it("puzzle gives the board's puzzle, and its secret only on request", () => {
    const clues = [
      { guess: "7230", a: 2, b: 0 },
      { guess: "7815", a: 2, b: 1 },
      { guess: "7850", a: 1, b: 2 },
    ];
    assert.deepEqual(lastFrame(["puzzle", "--seed", "5786"]), { clues, secret: "7285" });
    assert.doesNotMatch(mastermind(["puzzle", "--seed", "5786"]), /7285/);
    assert.match(mastermind(["puzzle", "--seed", "5786", "--reveal"]), /7285/);
  });
});

describe("without an SDK", () => {
  const env = { MODDABLE: scratchDir() };

  it("build, flash and sim say so in one line, with the guide", () => {
    for (const args of [["build", "pico"], ["flash", "esp32"], ["sim"]]) {
      expectRefusal(args, /Moddable SDK not found.*https:/, { status: 1, env });
    }
  });

  it("doctor lists what is missing", () => {
    assert.match(
      mastermind(["doctor"], { env }),
      /MISSING +Moddable SDK.*\n +Installation guide: https:/,
    );
  });

  it("a wiring file can still be checked", () => {
    const cwd = scratchDir();
    writeFileSync(join(cwd, "pins.json"), '{"sda": "GP0", "scl": 1}');
    assert.match(
      mastermind(["build", "pico", "--wiring", "pins.json", "--check"], { env, cwd }),
      /good for pico:\n {2}sda: 0\n/,
    );
  });
});
