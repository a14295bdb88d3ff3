/** "Download for the board": one UF2 from the kit, for the chosen board and pins. */
import type { Wiring } from "../../../mcu-app/drivers/wiring.js";
import { find } from "../../../sim/web/elements.js";
import type { Joined, Order } from "../../kit/join.js";
import { CONTENTS_FILE, inKilobytes, XS_TOOLS } from "../../kit/kit.js";
import { LONGEST_COMPILE_MS } from "../../kit/wasm-tools.js";
import { describeTarget } from "../../wiring/boards.js";
import { drawWiring } from "../../wiring/diagram.js";
import { parseWiring } from "../../wiring/parse.js";
import type { KitSetup } from "../setup.js";
import type { build } from "../workers/builder.js";
import { ask, download, make, onFileChosen, say } from "./dom.js";
import { Helper, loadParcels } from "./parcels.js";
import { PROJECT_NAME, recall, remember, SETUP } from "./place.js";
import { TEXTS } from "./texts.js";
import { drawWiringForm } from "./wiring-form.js";
import type { Work } from "./work.js";

const LARGEST_WIRING_BYTES = 65_536;

async function makeUf2(kit: KitSetup, order: Order, bar: HTMLProgressElement): Promise<Joined> {
  const { program, target } = order;
  const image = kit.targets[target].images[program?.host ?? "games"];
  const paths = [CONTENTS_FILE, image, ...(program ? Object.values(XS_TOOLS) : [])];
  const scripts = program ? ["typescript", "builder"] : ["builder"];
  const parcels = await loadParcels([...paths.map((path) => `kit/${path}`), ...scripts], bar);
  bar.removeAttribute("value");
  const kitFiles = new Map(paths.map((path, at) => [path, parcels[at]]));
  const helper = new Helper<typeof build>(parcels.slice(paths.length));
  // As long again is allowed for TypeScript, on a slow computer.
  return helper
    .use((api) => api(SETUP.version, kitFiles, order), 2 * LONGEST_COMPILE_MS)
    .finally(() => helper.stop());
}

function describeSize({ size }: Joined): string {
  if (!size) return "";
  const { flash, memory } = size;
  const figures = [flash.bytes, flash.limit, memory.bytes, memory.limit].map(inKilobytes);
  return say(TEXTS.size, ...figures);
}

class DownloadDialog {
  readonly #work: Work;
  readonly #kit: KitSetup;
  readonly #target = find<HTMLSelectElement>("#target");
  readonly #mine = find<HTMLInputElement>("#my-program");
  readonly #go = find<HTMLButtonElement>("#make-uf2");
  readonly #outcome = find("#outcome");
  #readWiring: ((target: string) => Wiring) | undefined;
  #wiring: Wiring | undefined;
  #isBusy = false;

  constructor(work: Work, kit: KitSetup) {
    this.#work = work;
    this.#kit = kit;
    for (const target of Object.keys(kit.targets)) {
      const name = describeTarget(target).headers?.name ?? target;
      this.#target.add(new Option(name, target, false, target === recall("target")));
    }
    this.#mine.disabled = !kit.hasXsTools;
    find("#no-xs-tools").hidden = kit.hasXsTools;
    (kit.hasXsTools ? this.#mine : find<HTMLInputElement>("#built-in")).checked = true;
    this.#target.onchange = (): void => this.#chooseBoard();
    this.#go.onclick = (): Promise<void> => this.#download();
    find("#pins").oninput = (): void => this.#check();
    find("#usual-pins").onclick = (): void => this.#fill(this.#usualWiring);
    const chooser = find<HTMLInputElement>("#wiring-file");
    find("#open-wiring").onclick = (): void => chooser.click();
    onFileChosen(chooser, (file) => this.#openWiring(file));
  }

  open(): void {
    this.#chooseBoard();
    find<HTMLDialogElement>("#download-dialog").showModal();
  }

  get #usualWiring(): Wiring {
    return this.#kit.targets[this.#target.value].wiring;
  }

  #chooseBoard(): void {
    const remembered = recall(`wiring.${this.#target.value}`);
    remember("target", this.#target.value);
    this.#fill(remembered ? JSON.parse(remembered) : this.#usualWiring);
  }

  #fill(wiring: Wiring): void {
    this.#readWiring = drawWiringForm(find("#pins"), wiring);
    this.#check();
  }

  async #openWiring(file: File): Promise<void> {
    try {
      if (file.size > LARGEST_WIRING_BYTES)
        throw new Error(say(TEXTS.tooLarge, LARGEST_WIRING_BYTES / 1024));
      const bytes = new Uint8Array(await file.arrayBuffer());
      this.#fill(parseWiring(bytes, file.name, this.#target.value));
    } catch (error) {
      await ask([(error as Error).message], TEXTS.close);
    }
  }

  #check(): void {
    const target = this.#target.value;
    const picture = find<HTMLImageElement>("#breadboard");
    let faults = "";
    try {
      const wiring = this.#readWiring?.(target) as Wiring;
      const isUsual = JSON.stringify(wiring) === JSON.stringify(this.#usualWiring);
      this.#wiring = wiring;
      remember(`wiring.${target}`, isUsual ? "" : JSON.stringify(wiring));
      picture.src = `data:image/svg+xml,${encodeURIComponent(drawWiring(target, wiring).breadboard)}`;
    } catch (error) {
      faults = (error as Error).message;
    }
    find("#wiring-faults").textContent = faults;
    picture.classList.toggle("outdated", faults !== "");
    this.#go.disabled = faults !== "";
    if (!this.#isBusy) this.#outcome.replaceChildren();
  }

  async #download(): Promise<void> {
    if (this.#isBusy) return;
    const target = this.#target.value;
    const mine = { host: PROJECT_NAME, name: PROJECT_NAME, sources: this.#work.files };
    const program = this.#mine.checked ? mine : undefined;
    const name = `${program?.name ?? "mastermind"}-${target.replace("pico/", "")}.uf2`;
    const bar = make("progress", { ariaLabel: say(TEXTS.building) });
    this.#isBusy = true;
    this.#outcome.replaceChildren(say(TEXTS.building), bar);
    try {
      const joined = await makeUf2(this.#kit, { target, wiring: this.#wiring, program }, bar);
      download(name, new Blob([joined.uf2 as Uint8Array<ArrayBuffer>]));
      const done = make("b", { className: "good" }, say(TEXTS.downloaded, name));
      this.#outcome.replaceChildren(done, " ", describeSize(joined));
    } catch (error) {
      this.#outcome.replaceChildren(make("span", { className: "bad" }, (error as Error).message));
    } finally {
      this.#isBusy = false;
    }
  }
}

export function offerDownload(work: Work): void {
  const { kit } = SETUP;
  const dialog = kit && new DownloadDialog(work, kit);
  find("#download").onclick = (): void => {
    if (!dialog) {
      const command = make("pre", {}, "npx mastermind studio --kit FOLDER");
      void ask([say(TEXTS.noKit), command], TEXTS.close);
      return;
    }
    dialog.open();
  };
}
