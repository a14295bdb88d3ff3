import assert from "node:assert/strict";
import { join } from "node:path";
import { build } from "esbuild";
import { openSources } from "../../../tools/compiler/disk.js";
import { PROJECT_DIR } from "../../../tools/files.js";
import { openKit } from "../../../tools/kit/disk.js";
import { makeUf2 } from "../../../tools/kit/join.js";
import { sdkCompiler, withinTime } from "../../../tools/kit/xs-compilers.js";
import { toolsDir } from "../../../tools/sdk/moddable.js";
import { solution } from "../../exercise/submissions.js";
import { scratchDir } from "../../support/commands.js";
import { skipIf } from "../../support/skip.js";
import { NEEDS_SHELL, writeScript } from "../../support/stand-ins.js";
import { standInKit } from "./stand-in-kit.js";

function atom(type, body) {
  const bytes = Buffer.concat([Buffer.from(`size${type}`), body]);
  bytes.writeUInt32BE(bytes.length);
  return bytes;
}

describe("making a mod", () => {
  it("needs nothing of Node, so that a web page can do it", async () => {
    const entryPoints = ["kit/join.ts", "kit/kit.ts", "wiring/parse.ts"].map((file) =>
      join(PROJECT_DIR, "tools", file),
    );
    const options = { bundle: true, write: false, outdir: "none", logLevel: "silent" };
    await assert.doesNotReject(build({ entryPoints, platform: "browser", ...options }));
  });

  it("refuses XS tools of another version, whose mod the host would erase", async () => {
    const program = { host: "exercise", name: "work", sources: openSources(solution("plain")) };
    const xsCompiler = async () => atom("XS_A", atom("VERS", Buffer.from([17, 7, 0, 0])));
    await assert.rejects(
      makeUf2(await openKit(standInKit()), { target: "pico", program, xsCompiler }),
      /of version 17\.7, and the kit's hosts of 17\.8: use the Moddable SDK that/,
    );
  });

  it("stops WebAssembly that never ends", () => {
    // A module that exports the function "f", whose body is `loop; br 0; end`.
    const sections = "010401600000 03020100 07050101660000 0a0901070003400c000b0b";
    const bytes = Buffer.from(`0061736d01000000${sections.replaceAll(" ", "")}`, "hex");
    const { f } = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
    assert.throws(() => withinTime(f, 50), /was stopped after 0\.05 seconds/);
  });

  describe("with an SDK's tools", () => {
    skipIf(NEEDS_SHELL);

    it("stops one that never ends", () => {
      const sdk = scratchDir();
      writeScript(join(toolsDir(sdk), "xsc"), "exec sleep 60");
      return assert.rejects(sdkCompiler(sdk, 50)("0"), /was stopped after/);
    });
  });
});
