/** The page around the board. Its words follow the board's language, and the game that is open. */
import type { Game } from "../../mcu-app/console/game.js";
import { type Language, type Text, translate } from "../../mcu-app/console/text.js";
import type { Session } from "../live/session.js";
import { mountBoard } from "./board.js";
import { createTranslator, find, findAll, make, whenChanged } from "./elements.js";
import { PAGE_TEXTS } from "./texts.js";

interface Words {
  readonly title: string;
  readonly goal: string;
  readonly help: string;
  readonly controls: readonly { to: string; onBoard: string; keys: readonly string[] }[];
  readonly games: readonly { address: string; title: string }[];
}

/** A user's own game needs no name in the address, since the board starts with it. */
function addressOf(game: Game, builtIn: readonly Game[]): string {
  return `?${new URLSearchParams(builtIn.includes(game) ? { game: game.name } : {})}`;
}

function wordsOf({ guide, games }: Session, builtIn: readonly Game[], language: Language): Words {
  const say = (text: Text): string => translate(text, language);
  return {
    title: say(guide.title),
    goal: say(guide.goal),
    help: say(guide.help),
    controls: guide.controls.map(({ to, onBoard, keys }) => ({
      to: say(to),
      onBoard: say(onBoard),
      keys,
    })),
    games: games.map((game) => ({ address: addressOf(game, builtIn), title: say(game.title) })),
  };
}

function showWords({ title, goal, help, controls, games }: Words): void {
  const rows = controls.map(({ to, onBoard, keys }) => {
    const caps = keys.flatMap((key) => [make("kbd", key), " "]);
    return make("tr", make("td", to), make("td", onBoard), make("td", ...caps));
  });
  const links = games.map((game) => {
    const link = make("a", game.title);
    link.href = game.address;
    link.ariaCurrent = String(game.title === title);
    return make("li", link);
  });
  find("h1").textContent = title;
  find("#goal").textContent = goal;
  find("#help").replaceChildren(...help.split("\n").map((paragraph) => make("p", paragraph)));
  find("#controls").replaceChildren(...rows);
  find("#games").replaceChildren(...links);
}

/** Gives a function that shows whether the board has power. */
function createPowerSwitch(session: Session): (hasPower: boolean) => void {
  const power = find("#power");
  const isOn = (): boolean => power.ariaChecked === "true";
  power.addEventListener("click", () => session.take({ kind: "power", isOn: !isOn() }));
  // A click must not give it the focus, or the next Enter would cut the power.
  power.addEventListener("mousedown", (event) => event.preventDefault());
  return whenChanged((hasPower: boolean): void => {
    power.ariaChecked = String(hasPower);
  });
}

/** Runs index.html. `diagrams` are SVG pictures of the wiring. */
export function startPage(session: Session, builtIn: readonly Game[], diagrams: string[]): void {
  // A student's program has no games to choose from, and saves nothing.
  if (builtIn.length === 0) for (const element of findAll("[data-console]")) element.hidden = true;
  find("#diagrams").innerHTML = diagrams.join("");
  const translatePage = createTranslator(document, PAGE_TEXTS);
  const showBoard = mountBoard(find("#bench"), (gesture) => session.take(gesture), window);
  const showPower = createPowerSwitch(session);
  const showGuide = whenChanged(showWords);
  const showLanguage = whenChanged((language: Language): void => {
    document.documentElement.lang = language;
    translatePage(language);
  });

  function onFrame(): void {
    const scene = session.advance();
    showBoard(scene);
    showPower(scene.hasPower);
    showLanguage(scene.language);
    showGuide(wordsOf(session, builtIn, scene.language));
    requestAnimationFrame(onFrame);
  }
  onFrame();
}
