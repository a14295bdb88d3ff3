import { type Language, type Text, translate } from "../../mcu-app/console/text.js";

export function find<Found extends HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

export function findAll<Found extends HTMLElement>(selector: string): Found[] {
  return [...document.querySelectorAll<Found>(selector)];
}

/** A string among the children is text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** Gives a function that calls `draw` only with a value that differs from the last. */
export function whenChanged<Value>(draw: (value: Value) => void): (value: Value) => void {
  let drawn: string | undefined;
  return (value: Value): void => {
    const text = JSON.stringify(value);
    if (text !== drawn) draw(value);
    drawn = text;
  };
}

/** Gives a function that puts words into the elements that now have a `data-text` or a `data-label`. */
export function createTranslator(
  root: ParentNode,
  texts: Readonly<Record<string, Text>>,
): (language: Language) => void {
  const elements = [...root.querySelectorAll<HTMLElement>("[data-text], [data-label]")];
  return whenChanged((language: Language): void => {
    for (const element of elements) {
      const { text, label } = element.dataset;
      if (text) element.textContent = translate(texts[text], language);
      if (label) element.ariaLabel = translate(texts[label], language);
    }
  });
}
