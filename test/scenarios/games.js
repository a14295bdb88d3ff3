/** Each scenario takes a function that lays a `Table`, and runs on every back end. */
import { expectEqual, MENU } from "../support/table.js";

export const EXAMPLE_GAME = [
  ["1234", "01: 1234 0A2B", "bb.."],
  ["5678", "02: 5678 0A1B", "b..."],
  ["9012", "03: 9012 1A0B", "r..."],
  ["9340", "04: 9340 3A0B", "rrr."],
  ["9345", "05: 9345 3A0B", "rrr."],
  ["9346", "06: 9346 3A0B", "rrr."],
];

export const GAMES = {
  "the welcome text is shown whole, and a press only starts the game"(lay) {
    const table = lay().switchOn().expect("Welcome to", "MasterMind", "....");
    expectEqual(
      table.watch(3000, () => table.rows.join("|")),
      ["Welcome to|MasterMind", "Your goal is to|guess my secret", "combination.|Press any button"],
    );
    table.play("2").expect("I am thinking of", "Your guess: 0000", "....");
    table.expectPages(0, 2000, ["I am thinking of", "a number:"]);
  },

  "the example game is won in seven guesses"(lay) {
    const table = lay({ secret: "9347" }).start();
    for (const [guess, row, leds] of EXAMPLE_GAME) {
      table.play(`=${guess}`).expect(undefined, `Your guess: ${guess}`);
      table.play("e").expect(row, "Your guess: 0000", leds);
    }
    table.play("=9347e").expect("07: 9347 4A0B", "Well done!", "rrrr");
    table.expectPages(1, 2800, ["Well done!", "You win in", "7 guesses!"]);
    expectEqual(table.watch(600, () => table.leds).length > 2, true, "that the LEDs play");
    table.play("3");
    expectEqual(
      table.watch(600, () => table.leds),
      ["rrrr"],
      "the LEDs after a press",
    );
    table.play("<").expect("06: 9346 3A0B", undefined, "rrr.");
    table.play("e").expect("I am thinking of", "Your guess: 0000", "....");
  },

  "a lost game shows its secret within three seconds, and outlasts a double press"(lay) {
    const table = lay({ secret: "9347" }).start().play("eeeeeeeee =9348e");
    table.expect("10: 9348 3A0B", "You lose!", "rrr.").play("e");
    table.expectPages(1, 2700, ["You lose!", "My secret", "combination was", "9347."]);
    table.expect("10: 9348 3A0B").play("e").expect("I am thinking of");
  },

  "the history stops at both ends, and a guess jumps to its new entry"(lay) {
    const table = lay({ secret: "0123" })
      .start()
      .play("<>")
      .expect("I am thinking of", "Your guess: 0000");
    table.play("2e 3e 4e 44");
    table.play(">").expect("03: 0001 1A1B", "Your guess: 0002", "rb..");
    table.play("<<").expect("01: 0100 2A0B", "Your guess: 0002", "rr..");
    table.play("<").expect("01: 0100 2A0B", "Your guess: 0002", "rr..");
    table.play(">").expect("02: 0010 1A1B");
    table.play("e").expect("04: 0002 1A1B", "Your guess: 0000");
  },

  "two power-ons give different secrets"(lay) {
    const secrets = [0.21, 0.68, 7.4].map((hesitationMs) => {
      return lay().switchOn().wait(hesitationMs).play("e e").wait(100).saved.match.round.secret;
    });
    expectEqual(
      new Set(secrets).size,
      secrets.length,
      `the number of different secrets in ${secrets}`,
    );
  },

  "hints count the secrets, suggest a guess, and lose no press meanwhile"(lay) {
    const table = lay({ secret: "9347" }).start().play("=1234e =5678e ?");
    table
      .expect("504 possible", "Your guess: 0000")
      .play("? .")
      .expect("Try 9542", "ENTER: take it");
    table.play("e").expect("02: 5678 0A1B", "Your guess: 9542", "b...");
    table.play("? ? 2 3 4 .").expect("02: 5678 0A1B", "Your guess: 9653");
  },

  "a puzzle's number gives the same puzzle on every host"(lay) {
    const table = lay().start().play(`${MENU.puzzle} =5786e .`).expect("3 clues, one try");
    table.play("e").expect("03: 7850 1A2B", "Your guess: 0000", "rbb.");
    table.play("<").expect("02: 7815 2A1B").play("<").expect("01: 7230 2A0B");
    table.play("=7285e").expect("04: 7285 4A0B", "Solved!");
  },

  "the board breaks a code in a duel, and plays on after a power cut"(lay) {
    const rules = { digits: 10, repeat: false, tries: 10, length: 4 };
    const round = { rules, secret: "9347", history: [], hinted: false, gaveUp: false };
    const rounds = [{ ...round, gaveUp: true }, round];
    const match = { mode: "duel", opponent: "perfect", seed: 7, rounds, thinkingMs: [0, 0] };
    const table = lay({ profile: { match } }).start().expect("Now I guess").play("e e");
    const [second] = table.wait(100).rows;
    table.start().expect(second, "ENTER: next try");
    for (let guess = 2; guess < 7 && table.leds !== "rrrr"; guess++) table.play("e");
    expectEqual(table.rows[0].slice(4), "9347 4A0B");
  },

  "Slovak is drawn with its accents"(lay) {
    const table = lay({ secret: "0123", language: "sk" })
      .start()
      .expect("Myslím si číslo:", "Tvoj tip: 0000");
    table.play("e e =0123e").expectPages(1, 2800, ["Výborne!", "Vyhrávaš na", "3 pokusy!"]);
  },
};
