import { Random } from "../../mcu-app/lib/random.js";
import { SLOWEST_TIMES } from "../../sim/parts/flash.js";
import { DELIBERATE_MS } from "../../sim/script/player.js";
import { expectEqual } from "../support/table.js";

/** Closes a contact for a time, whatever the processor is doing then. */
export function pulse({ parts }, button, afterMs, durationMs) {
  parts.clock.after(1000 * afterMs, () => parts.buttons[button - 1].setContact(true));
  parts.clock.after(1000 * (afterMs + durationMs), () =>
    parts.buttons[button - 1].setContact(false),
  );
}

/** Guesses until saving makes the flash begin an erase, and stops there. */
export function guessUntilErase(table) {
  const { flash } = table.parts;
  const erases = flash.eraseCount;
  for (let guess = 0; guess < 9; guess++) {
    pulse(table, 5, 0, 30);
    for (let waitedMs = 0; waitedMs < DELIBERATE_MS; waitedMs++) {
      if (table.wait(1).parts.flash.eraseCount > erases) return table;
    }
  }
  throw new Error("no erase came");
}

export const BUTTONS = {
  "20 ms of bounce on either edge is one step, while the prompt turns its pages"(lay) {
    const table = lay({ quirks: { bounceMs: 20 } }).start();
    table.play("1 22 333 4444 1 22 333 4444").expect(undefined, "Your guess: 2468");
  },

  "a 4 ms spike is no press, in a game or in the light show"(lay) {
    const table = lay({ secret: "0123" }).start();
    const spikeAll = () => {
      for (let step = 0; step < 40; step++) {
        pulse(table, 1 + (step % 5), 0, 4);
        table.wait(41.13);
      }
    };
    spikeAll();
    table.expect(undefined, "Your guess: 0000").play("=0123e");
    spikeAll();
    table.expect("01: 0123 4A0B");
    expectEqual(table.watch(600, () => table.leds).length > 2, true, "that the light show goes on");
  },

  "a 30 ms tap inside a flash erase counts, and a 4 ms spike there does not"(lay) {
    const table = guessUntilErase(lay().start());
    pulse(table, 2, 5, 30);
    pulse(table, 3, 10, 4);
    pulse(table, 4, 20, 0.2);
    table.wait(200).expect(undefined, "Your guess: 0100");
  },

  "taps inside the slowest erase all count, and in their order"(lay) {
    const table = lay().start();
    table.parts.flash.times = SLOWEST_TIMES;
    guessUntilErase(table);
    for (const afterMs of [10, 70, 130]) pulse(table, 3, afterMs, 30);
    pulse(table, 5, 170, 4);
    pulse(table, 1, 190, 30);
    pulse(table, 5, 250, 30);
    pulse(table, 4, 310, 30);
    table.wait(600).expect(undefined, "Your guess: 0001");
    expectEqual(table.rows[0].slice(4, 8), "1030", "the guess");
  },

  "a tap counts and a pair of spikes does not, at any moment of drawing a score"(lay) {
    const table = lay({ secret: "9347", rules: { tries: 20 } }).start();
    for (let guess = 1; guess <= 12; guess++) {
      pulse(table, 5, 0, 30);
      pulse(table, 2, 2.7 * guess, 30);
      pulse(table, 3, 2.7 * guess, 4);
      pulse(table, 3, 2.7 * guess + 7, 4);
      table.wait(200).expect(undefined, "Your guess: 0100");
    }
  },

  "taps count while another pin is all noise"(lay) {
    const table = lay().start();
    for (let atMs = 0; atMs < 600; atMs += 0.3) pulse(table, 5, atMs, 0.15);
    for (let tap = 0; tap < 7; tap++) pulse(table, 2, 30 + 70 * tap, 30);
    table.wait(550).expect(undefined, "Your guess: 0700");
    table.wait(200).expect(undefined, "Your guess: 0700");
  },

  "buttons with capacitors across them start as any others"(lay) {
    // With 2.1 µF a pin takes 96 ms to rise. One button alone may have a capacitor.
    for (const [microfarads, buttons, buttonCircuit] of [
      [1, [1, 2, 3, 4, 5], "pull-up"],
      [2.1, [5], "pull-up"],
      [1, [1, 2, 3, 4, 5], "pull-down"],
    ]) {
      const table = lay({ quirks: { buttonCircuit } });
      for (const button of buttons) table.parts.buttons[button - 1].fitCapacitor(microfarads);
      table.switchOn().expect("Welcome to").hold(2).release(2, 150).hold(2).release(2, 150);
      table.expect(undefined, "Your guess: 0100");
    }
  },

  "twenty taps of 30 ms, 70 ms apart, are twenty steps"(lay) {
    for (const gapMs of [70, 40]) {
      const table = lay().start();
      for (let tap = 1; tap <= 20; tap++) {
        table
          .hold(3, 30)
          .release(3, gapMs)
          .expect(undefined, `Your guess: 00${tap % 10}0`);
      }
    }
  },

  "a long hold is one step, and one guess"(lay) {
    const table = lay({ secret: "9347" }).start();
    table.hold(2, 2000).release(2).hold(1, 1000).expect(undefined, "Your guess: 0100");
    table.release(1).hold(5, 2000).release(5).expect("01: 1100 0A0B", "Your guess: 0000");
  },

  "mashed and overlapping presses of buttons 2 to 4 all count"(lay) {
    const table = lay({ quirks: { bounceMs: 8 } }).start();
    const random = new Random(5);
    [17, 12, 15].forEach((taps, index) => {
      const button = table.parts.buttons[index + 1];
      for (let edge = 0, atUs = 0; edge < 2 * taps; edge++) {
        atUs += 40_000 + random.below(20_000);
        table.parts.clock.after(atUs, () => button.setPressed(edge % 2 === 0));
      }
    });
    table.wait(2200).expect(undefined, "Your guess: 0725");
  },

  "no chord changes the guess, whichever button is let go first"(lay) {
    const table = lay({ secret: "9347" }).start().play("2e 3e 4e");
    table.hold(1).hold(2).release(2).hold(2).release(2).release(1);
    table.expect("01: 0100 0A0B", "Your guess: 0000");
    table.hold(1).hold(3).release(1).release(3).expect("02: 0010 0A0B", "Your guess: 0000");
  },

  "buttons with pull-down resistors work without a word to the firmware"(lay) {
    const table = lay({ secret: "9347", quirks: { buttonCircuit: "pull-down", bounceMs: 5 } });
    table.start().play("=1234e e <").expect("01: 1234 0A2B", "Your guess: 0000", "bb..");
  },
};
