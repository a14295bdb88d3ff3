/** Small tools for building the page. A string that is handed to them only ever becomes text. */
import { fill, type Text, translate } from "../../../mcu-app/console/text.js";
import { find, make as makePlain } from "../../../sim/web/elements.js";
import { LANGUAGE } from "./place.js";

const BLOB_LIFE_MS = 60_000;

export function say(text: Text, ...values: (Text | number)[]): string {
  return translate(fill(text, ...values), LANGUAGE);
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  return Object.assign(makePlain(tag, ...children), properties);
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return make("button", { type: "button", onclick, className }, label);
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFE_MS);
}

export function onFileChosen(input: HTMLInputElement, take: (file: File) => void): void {
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen twice.
    input.value = "";
    if (file) take(file);
  });
}

/** Says whether the action was chosen. The harmless answer has the focus, and Esc means it too. */
export function ask(content: (Node | string)[], harmless: Text, action?: Text): Promise<boolean> {
  const dialog = find<HTMLDialogElement>("#question");
  const buttons = [
    Object.assign(
      button(say(harmless), () => dialog.close()),
      { autofocus: true },
    ),
    ...(action ? [make("button", { value: "yes", className: "primary" }, say(action))] : []),
  ];
  const paragraphs = content.map((part) => (typeof part === "string" ? make("p", {}, part) : part));
  find("#question-text").replaceChildren(...paragraphs);
  find("#answers").replaceChildren(...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = (): void => resolve(dialog.returnValue === "yes");
  });
}
