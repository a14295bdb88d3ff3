/** What stands beside the board while the page is served from a user's own folder. */
import { Log } from "../live/log.js";
import { find, make } from "./elements.js";

/** Shows the problems, reloads the page at each save, and gives the program its `console.log`. */
export function mountNotes(problems: readonly string[]): (line: string) => void {
  const count = problems.length;
  const verdict = count === 0 ? "No problems" : `${count} problem${count > 1 ? "s" : ""}`;
  const list = make("ul", ...problems.map((problem) => make("li", problem)));
  const printed = make("pre");
  const hint = make("p", "The board restarts whenever you save a file.");
  const notes = make("aside", make("h2", `${verdict} in the code`), list, hint);
  notes.append(make("h2", "Log"), printed);
  find("#bench").after(Object.assign(notes, { id: "notes", lang: "en" }));
  // The server is esbuild's, which sends this event when a build has changed the page.
  new EventSource("esbuild").addEventListener("change", () => location.reload());

  const log = new Log();
  let isDrawn = true;
  function draw(): void {
    isDrawn = true;
    printed.textContent = log.lines.join("\n");
    printed.scrollTop = printed.scrollHeight;
  }
  return (line: string): void => {
    log.add(line);
    if (isDrawn) requestAnimationFrame(draw);
    isDrawn = false;
  };
}
