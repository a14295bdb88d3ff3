import assert from "node:assert/strict";
import { ESP32_WIRING } from "../../mcu-app/boards/wiring.js";
import { MENU, virtualTable } from "../support/table.js";

function expectPlayable(options) {
  const table = virtualTable({ secret: "9347", ...options }).start();
  return table.play("=9436e 2").expect("01: 9436 1A2B", "Your guess: 0100", "rbb.");
}

describe("whatever parts the player has", () => {
  it("plays on the ESP32's pins, which span two banks and have no green", () => {
    const table = expectPlayable({ wiring: ESP32_WIRING }).play("=9347e");
    assert.match(table.watch(2000, () => table.leds).join(""), /^[rbm.]{20,}$/);
  });

  it("plays with buttons on the ESP32's input-only pins, given resistors", () => {
    expectPlayable({
      wiring: { ...ESP32_WIRING, buttons: [32, 34, 35, 36, 39], buttonWiring: "pull-down" },
    });
  });

  it("shows three history rows on a 20x4", () => {
    const table = virtualTable({ secret: "0123", wiring: { lcd: "20x4" } })
      .start()
      .play("e 2e 3e 4e");
    assert.deepEqual(table.rows, [
      "04: 0001 1A1B",
      "03: 0010 1A1B",
      "02: 0100 2A0B",
      "Your guess: 0000",
    ]);
    assert.deepEqual(table.play("<<").rows, [
      "02: 0100 2A0B",
      "01: 0000 1A0B",
      "",
      "Your guess: 0000",
    ]);
  });
});

describe("faults", () => {
  it("a store that throws leaves the game playable, and its records alone", () => {
    const table = virtualTable({ secret: "9347" });
    table.parts.flash.fault = "throws";
    table.start().play("2e 3").expect(undefined, "Your guess: 0010");
    table.parts.flash.fault = undefined;
    assert.match(table.play("e").rows[0], /^02: 0010/);
    assert.deepEqual(table.wait(200).saved.match.round.history, []);
  });

  it("the ticks may wrap at any moment of a game", () => {
    for (let beforeWrapMs = 10; beforeWrapMs < 4000; beforeWrapMs += 97) {
      const table = expectPlayable({
        chip: { firstTick: 2 ** 31 - beforeWrapMs },
        quirks: { bounceMs: 10 },
      });
      table.parts.lcd.glyphMemory.fill(0);
      table.play("=9347e").expectPages(1, 2800, ["Well done!", "You win in", "2 guesses!"]);
    }
  });

  it("an idle board goes dark, and the press that wakes it does nothing else", () => {
    const table = expectPlayable();
    const { parts } = table;
    for (const key of "1234e") {
      assert.ok(table.wait(290_000).parts.isBacklightOn);
      table.wait(11_000).expect(undefined, undefined, "....");
      assert.ok(!parts.isBacklightOn);
      table.play(key).expect("01: 9436 1A2B", "Your guess: 0100", "rbb.");
      assert.ok(parts.isBacklightOn);
    }
  });
});

describe("the self-test", () => {
  it("starts with ENTER held at power-on, and names the address and each LED as it lights", () => {
    const table = virtualTable({ quirks: { lcdAddress: 0x3f } })
      .hold(5)
      .switchOn()
      .release(5);
    table.expect("LCD at 0x3F", "0123456789ABCDEF");
    const seen = table.watch(18_000, () => `${table.rows[0]} ${table.leds}`).slice(1);
    const lamps = [0, 1, 2, 3].flatMap((led) =>
      ["red", "green", "blue"].map(
        (colour) => `LED ${led + 1}: ${colour} ${(".".repeat(led) + colour[0]).padEnd(4, ".")}`,
      ),
    );
    assert.deepEqual(seen, [...lamps, "Test the buttons ...."]);
  });

  it("echoes each button, and goes back to the game", () => {
    const table = expectPlayable({ wiring: { green: [] } }).play(`${MENU.selfTest} 222222222`);
    table
      .play("3")
      .expect("Button 3", "Press: 1 2   4 E")
      .play("124e")
      .expect("Button ENTER", "OK! ENTER: exit");
    table.play("e").expect("01: 9436 1A2B", "Your guess: 0100");
  });
});
