/** The page that a kit's user opens first. */

import { type Contents, packageFile, XS_TOOLS } from "./kit.js";
import { STEPS } from "./steps.js";

const SDK_SOURCE = "https://github.com/Moddable-OpenSource/moddable";

export function writeInstructions({ version, sdkVersion, targets, files }: Contents): string {
  const [first] = Object.keys(targets);
  const rows = Object.entries(targets).map(
    ([target, { games }]) =>
      `<tr><td><code>${target}</code><td><a href="${games.file}">${games.file}</a><td><a href="${pictureOf(games.file)}">how to wire it</a>`,
  );
  const needsSdk = `<p>This kit has no XS tools, so the last two commands also need version ${sdkVersion} of the Moddable SDK.`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Mastermind kit ${version}</title>
<style>
  body { font: 1.1rem/1.5 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem; color-scheme: light dark; }
  td, th { padding: 0.2rem 1.5rem 0.2rem 0; text-align: left; }
  pre { overflow-x: auto; }
</style>
<h1>Mastermind kit ${version}</h1>
<h2>Put the games on your Pico</h2>
<ol>
  <li>${STEPS[0]}
  <li>${STEPS[1]}
  <li>Drag your board's file onto that drive. The Pico restarts, and the games begin.
</ol>
<table>
<tr><th>Board<th>File<th>Picture
${rows.join("\n")}
</table>
<p>Saved games stay on the board, whatever you flash from this kit.
<h2>Use other pins, or a program of your own</h2>
<p>Open <a href="studio/index.html">the studio</a>. It runs in this browser, with nothing to install.
<h2>Do the same at a command line</h2>
<p>Install <a href="https://nodejs.org">Node</a>, and run this command once, in this folder:
<pre>npm install --global ${packageFile(version)}</pre>
<p>Then run one of these, with this folder's path in the place of <code>KIT</code>:
<pre>
npx mastermind flash ${first} --kit KIT --wiring pins.json
npx mastermind flash ${first} --kit KIT --exercise my-solution
npx mastermind flash ${first} --kit KIT --game ./my-game
</pre>
${XS_TOOLS.wasm in files ? "" : needsSdk}
<h2>Licences</h2>
<p>The UF2 files hold the XS runtime of the Moddable SDK ${sdkVersion}, which is under the LGPL 3.0. The SDK's tools are
under the GPL 3.0. The source of both is at <a href="${SDK_SOURCE}/tree/${sdkVersion}">${SDK_SOURCE}</a>.
The folder <code>licences</code> has these and the other licences. Keep it with the kit when you pass it on.
</html>
`;
}

export function pictureOf(uf2: string): string {
  return uf2.replace(/uf2$/, "svg");
}
