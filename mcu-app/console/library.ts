import type { Random } from "../lib/random.js";
import type { Saver } from "../storage/saver.js";
import type { Game, Launch, Shell } from "./game.js";
import type { DisplaySize, Screen } from "./screen.js";
import type { Entry } from "./screens/list.js";
import type { Settings } from "./settings.js";
import type { ScreenStack } from "./stack.js";

interface Services {
  readonly stack: ScreenStack;
  readonly saver: Saver;
  readonly settings: Settings;
  readonly random: Random;
  settingsEntries(): Entry[];
}

/** A game, with the shell that holds its state. */
export interface Loaded {
  readonly game: Game;
  readonly shell: Shell<unknown>;
}

/** The games, and which of them is being played. Each gets a shell that reaches its own record alone. */
export class Library {
  readonly games: readonly Game[];
  #current: Loaded;
  /** A host's setup is in no save, so its game is kept while others are played. */
  #setUp: Loaded | undefined;
  readonly #services: Services;

  constructor(games: readonly Game[], services: Services, firstName: string | undefined) {
    this.games = games;
    this.#services = services;
    this.#current = this.#load(games.find(({ name }) => name === firstName) ?? this.#lastPlayed);
  }

  /** Hands a host's seed and setup to the first game. */
  launch({ seed, setup }: Launch): void {
    const { game, shell } = this.#current;
    if (seed !== undefined && game.withSeed) shell.state = game.withSeed(shell.state, seed);
    if (setup === undefined || !game.setUp) return;
    shell.state = game.setUp(shell.state, setup);
    this.#setUp = this.#current;
  }

  get current(): Loaded {
    return this.#current;
  }

  settingsEntries(): Entry[] {
    return this.#services.settingsEntries();
  }

  get #lastPlayed(): Game {
    const { lastGame } = this.#services.settings.current;
    if (lastGame === 0) return this.games[0];
    return this.games.find(({ number }) => number === lastGame) ?? this.games[0];
  }

  load(game: Game): Loaded {
    if (game === this.#setUp?.game) return this.#setUp;
    return game === this.#current.game ? this.#current : this.#load(game);
  }

  /** Drops whatever has not been saved. */
  reload(): void {
    this.#setUp = undefined;
    this.#current = this.#load(this.#lastPlayed);
  }

  #load(game: Game): Loaded {
    const { stack, saver, settings, random } = this.#services;
    // Checking a long save takes a while, which the welcome should not have to wait for.
    let kept: { state: unknown } | undefined;
    const shell: Shell<unknown> = {
      get state(): unknown {
        kept ??= { state: saver.load(game) };
        return kept.state;
      },
      set state(state: unknown) {
        kept = { state };
      },
      random,
      games: this.games,
      get display(): DisplaySize {
        return stack.display;
      },
      save(state: unknown): void {
        saver.save(game, state, !game.isUnderWay(state));
        shell.state = state;
      },
      show: (screen: Screen): void => {
        this.#current = loaded;
        if (game !== this.#lastPlayed) settings.change({ lastGame: game.number });
        stack.clear();
        stack.push(screen);
      },
      reopen: (): void => {
        if (loaded === this.#current) stack.closeBehindMenus();
      },
      push: (screen: Screen): void => stack.push(screen),
      pop: (): void => stack.pop(),
      replace: (screen: Screen): void => stack.replace(screen),
    };
    const loaded = { game, shell };
    return loaded;
  }
}
