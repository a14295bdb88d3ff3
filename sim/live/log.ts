const MOST_LINES = 200;
const LONGEST_LINE = 500;

/** The last of what a program has printed. A loop that prints one line over and over takes up one. */
export class Log {
  readonly lines: string[] = [];
  /** Of all that was ever added, so that a view can tell whether there is news. */
  count = 0;
  #last = "";
  #repeats = 0;

  add(text: string): void {
    const line = text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}...` : text;
    this.count++;
    this.#repeats = line === this.#last ? this.#repeats + 1 : 1;
    this.#last = line;
    if (this.#repeats > 1) this.lines[this.lines.length - 1] = `${line}  (×${this.#repeats})`;
    else if (this.lines.push(line) > MOST_LINES) this.lines.shift();
  }
}
