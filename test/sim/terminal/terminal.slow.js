import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findOnPath } from "../../../tools/sdk/requirements.js";
import { edit, GAME, MAIN, submission } from "../../exercise/submissions.js";
import { MASTERMIND, run, scratchDir, succeed } from "../../support/commands.js";
import { skipIf } from "../../support/skip.js";

describe("in a real terminal", () => {
  skipIf(!findOnPath("tmux") && "tmux is not on the PATH");
  let dir;
  const tmux = (...args) => succeed(["tmux", "-u", "-S", join(dir, "socket"), ...args]);
  const read = (name) => readFileSync(join(dir, name), "utf8");

  async function until(pattern) {
    let screen;
    for (let look = 0; look < 400; look++, await sleep(50)) {
      screen = tmux("capture-pane", "-p", "-e");
      if (pattern.test(screen)) return screen;
    }
    return assert.fail(`the terminal did not come to match ${pattern}:\n${screen}`);
  }

  function commandOf(options, environment = "", program = MASTERMIND) {
    const words = program.map((word) => `"${word}"`).join(" ");
    return `env -u NO_COLOR HOME=${dir} XDG_STATE_HOME=${dir} ${environment} sh -c 'echo $$ >pid; exec "$@"' - ${words} ${options}`;
  }

  async function start(...command) {
    const script = `stty -g >before; ${commandOf(...command)}; status=$?; stty -g >after; echo ended $status; sleep 60`;
    tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", dir, "sh", "-c", script);
    await until(/Welcome to/);
  }

  async function expectRestored(status) {
    assert.doesNotMatch(await until(new RegExp(`ended ${status}`)), /another game/);
    assert.equal(read("after"), read("before"));
    assert.equal(tmux("display", "-p", "#{cursor_flag} #{alternate_on}"), "1 0\n");
  }

  beforeEach(() => {
    dir = scratchDir();
  });
  afterEach(() => run(["tmux", "-S", join(dir, "socket"), "kill-server"]));

  it("plays in colour with Enter and the arrows, leaves on q, resumes, and follows another window", async () => {
    await start("--secret 9347");
    tmux("send-keys", "Enter", "=1234", "Enter", "2", "e", "Left");
    assert.ok((await until(/01: 1234 0A2B/)).includes("44m(B)"));
    tmux("send-keys", "q");
    await expectRestored(0);
    await start("");
    tmux("send-keys", "e");
    await until(/02: 0100 0A0B/);
    succeed([...MASTERMIND, "--state", join(dir, "mastermind"), "--keys", "e =5678e"]);
    await until(/Welcome to[\s\S]*Another window has saved/);
    tmux("send-keys", "e");
    await until(/03: 5678 0A1B/);
  });

  it("asks before --tries ends a saved game, and keeps it at ENTER", async () => {
    succeed([
      ...MASTERMIND,
      "--state",
      join(dir, "mastermind"),
      "--secret",
      "9347",
      "--keys",
      "e =1234e",
    ]);
    await start("--tries 12");
    tmux("send-keys", "e");
    await until(/>No \(3 for Yes\)/);
    tmux("send-keys", "(500)e");
    await until(/01: 1234 0A2B/);
  });

  it("restarts a student's program at each save, and shows its problems, exception and log", async () => {
    const work = submission({});
    await start(`--exercise ${work} --secret 9347`, "NO_COLOR=1");
    await until(/No problems in the code/);
    edit(join(work, GAME), "history.length > 0", "history.lenght > 0");
    edit(join(work, MAIN), "  lcdStart();", '  lcdStart();\n  console.log("again");\n  wait(1);');
    await until(/2 problems[\s\S]*'lenght'[\s\S]*main.ts:8: await is missing[\s\S]*Log:\s+again/);
    tmux("send-keys", "Enter", "=1234", "Enter");
    await until(/01: 1234 0A2B/);
    edit(join(work, MAIN), "wait(1);", 'throw new Error("oops");');
    await until(/Exception: ps6\/main.ts:8: oops/);
    edit(join(work, MAIN), 'throw new Error("oops");', "");
    await until(/Welcome to/);
    tmux("send-keys", "q");
    await expectRestored(0);
  });

  it("honours NO_COLOR, names a wrong key, and is restored after Ctrl-C", async () => {
    await start("", "NO_COLOR=1");
    tmux("send-keys", "x");
    assert.ok(!(await until(/unknown key "x"/)).includes("\x1b"));
    tmux("send-keys", "C-c");
    await expectRestored(130);
  });

  it("keeps the display in view in a low window, stops at Ctrl-Z, and goes on at fg", async () => {
    tmux("new-session", "-d", "-x", "80", "-y", "14", "-c", dir, "sh", "-i");
    tmux("send-keys", commandOf("--lcd 20x4"), "Enter");
    await until(/^ ┌[\s\S]*Welcome to[\s\S]*quit/);
    tmux("send-keys", "C-z");
    await until(/Stopped|Suspended/);
    assert.equal(tmux("display", "-p", "#{cursor_flag} #{alternate_on}"), "1 0\n");
    tmux("send-keys", "fg", "Enter");
    await until(/Welcome to/);
    tmux("send-keys", "Enter", "2", "=93");
    await until(/Your guess: 0100[\s\S]*=93_/);
  });

  it("holds a chord by real presses and releases, where the terminal reports them", async () => {
    const report = (...ends) => tmux("send-keys", "-l", ends.map((end) => `\x1b[${end}`).join(""));
    await start("--secret 9347");
    tmux("send-keys", "e=1234e2e");
    await until(/02: 0100/);
    report("?31u", "49;;49u", "49;1:2;49u");
    await until(/\[1\][\s\S]*as long as its key does/);
    report("50;;50u", "50;1:3u", "49;1:3u", "52;;52u", "52;1:3u");
    await until(/01: 1234 0A2B[\s\S]*Your guess: 0001/);
    report("99;5u");
    await expectRestored(130);
  });

  it("prints a game's exception with its stack, and ends with status 1", async () => {
    const breaker = new URL("../../support/break-a-game.js", import.meta.url).href;
    await start("", "", MASTERMIND.toSpliced(-1, 0, "--import", breaker));
    tmux("send-keys", "e", "2");
    await until(/The game failed/);
    tmux("send-keys", "q");
    await expectRestored(1);
    await until(/Error: a broken game\s+at .*press/);
  });

  it("is restored after a signal", async () => {
    await start("");
    process.kill(Number(read("pid")), "SIGTERM");
    await expectRestored(143);
  });

  it("is restored after a crash, whose report stays on the screen", async () => {
    await start(
      "",
      `NODE_OPTIONS="--import=data:text/javascript,process.on('SIGUSR2',()=>crash())"`,
    );
    process.kill(Number(read("pid")), "SIGUSR2");
    await expectRestored(1);
    await until(/crash is not defined/);
  });
});

describe("Ctrl-C", () => {
  it("stops a long script that has saved", async () => {
    const state = scratchDir();
    const [node, ...args] = [
      ...MASTERMIND,
      "--state",
      state,
      "--keys",
      `e2e${"(9000)".repeat(9000)}`,
    ];
    const child = spawn(node, args, { stdio: "ignore", timeout: 60_000, killSignal: "SIGKILL" });
    const ended = once(child, "exit");
    while (!existsSync(join(state, "flash.bin")) && child.exitCode === null) await sleep(50);
    child.kill("SIGINT");
    assert.deepEqual(await ended, [null, "SIGINT"]);
  });

  it("is left to the system in a command that saves nothing, and so stops it however busy", () => {
    const probe = "process.on('exit',()=>console.log('handlers',process.listenerCount('SIGINT')))";
    const command = MASTERMIND.toSpliced(-1, 0, "--import", `data:text/javascript,${probe}`);
    assert.match(succeed([...command, "solve", "9347"]), /^handlers 0$/m);
  });
});

describe("a script that cannot save", () => {
  skipIf(!findOnPath("sh") && "sh is not on the PATH");

  it("says so, and ends with status 1, after a short write", () => {
    const state = join(scratchDir(), "state");
    mkdirSync(state);
    const limited = ["sh", "-c", 'ulimit -f 1; exec "$@"', "-", ...MASTERMIND];
    const { status, stderr } = run([...limited, "--state", state, "--keys", "e =1234e"], {
      env: { TSX_DISABLE_CACHE: "1" },
    });
    assert.match(stderr, /^mastermind: cannot save to .*flash.bin: file too large\n$/);
    assert.equal(status, 1);
  });
});
