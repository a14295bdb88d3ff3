/** The row of files above the editor, and adding or deleting one. */
import { find } from "../../../sim/web/elements.js";
import { looseName, type Problem } from "../../compiler/sources.js";
import { nameOf } from "../../course/work/item.js";
import { ask, button, make, say } from "./dom.js";
import type { Editor } from "./editor.js";
import { PROJECT } from "./place.js";
import { TEXTS } from "./texts.js";
import type { Work } from "./work.js";

const { folder } = PROJECT;

async function addFile(work: Work, editor: Editor): Promise<void> {
  const input = make("input", { autofocus: true, placeholder: "keypad.ts", maxLength: 40 });
  const readPath = (): string => `${folder}${input.value.trim().replace(/\.ts$/i, "")}.ts`;
  function findFault(): string {
    if (!/^[a-z\d][\w-]*\.ts$/i.test(readPath().slice(folder.length))) return say(TEXTS.badName);
    const isTaken = [...work.files.keys()].map(looseName).includes(looseName(readPath()));
    return isTaken ? say(TEXTS.takenName) : "";
  }
  input.oninput = (): void => input.setCustomValidity(findFault());
  input.setCustomValidity(findFault());
  if (!(await ask([make("label", {}, say(TEXTS.fileName), input)], TEXTS.cancel, TEXTS.add)))
    return;
  const path = readPath();
  if (!work.files.has(path)) work.change(new Map(work.files).set(path, ""));
  editor.goTo({ file: path });
}

async function deleteFile(work: Work, path: string): Promise<void> {
  if (await ask([say(TEXTS.deleteQuestion, path)], TEXTS.cancel, TEXTS.delete))
    work.change(new Map([...work.files].filter(([each]) => each !== path)));
}

/** Gives a function that marks the files that have problems. */
export function showFiles(work: Work, editor: Editor): (problems: readonly Problem[]) => void {
  const [row, remove] = [find("#files"), find("#delete-file")];
  let faulty: string[] = [];
  let drawn = "";

  function update(): void {
    const paths = [...work.files.keys(), ...Object.keys(PROJECT.reference)];
    if (paths.join() !== drawn)
      row.replaceChildren(...paths.map((path) => button(nameOf(path), () => editor.open(path))));
    drawn = paths.join();
    row.querySelectorAll("button").forEach((tab, at) => {
      const isReference = !work.files.has(paths[at]);
      tab.title = isReference ? say(TEXTS.readOnly, paths[at]) : paths[at];
      tab.ariaCurrent = String(paths[at] === editor.path);
      tab.classList.toggle("faulty", faulty.includes(paths[at]));
      tab.classList.toggle("reference", isReference);
    });
    const isAdded = editor.path.endsWith(".ts") && !Object.hasOwn(PROJECT.starter, editor.path);
    remove.hidden = !isAdded || !work.files.has(editor.path);
  }

  find("#add-file").onclick = (): Promise<void> => addFile(work, editor);
  remove.onclick = (): Promise<void> => deleteFile(work, editor.path);
  work.addEventListener("files", update);
  editor.addEventListener("open", update);
  update();
  return (problems): void => {
    faulty = problems.map(({ file }) => file);
    update();
  };
}
