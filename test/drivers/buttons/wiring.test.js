import assert from "node:assert/strict";
import { ESP32_WIRING } from "../../../mcu-app/boards/wiring.js";
import { guessUntilErase, pulse } from "../../scenarios/buttons.js";
import { MENU, virtualTable } from "../../support/table.js";

describe("how the buttons are wired", () => {
  it("believes a forced button wiring, though most buttons are held at power-on", () => {
    const table = virtualTable({ wiring: { buttonWiring: "pull-up" } })
      .hold(1)
      .hold(2)
      .hold(3)
      .switchOn();
    table.release(1).release(2).release(3).play("e 2").expect(undefined, "Your guess: 0100");
  });

  it("corrects a wrong guess at the button wiring by itself", () => {
    const table = virtualTable().hold(1).hold(2).hold(3).hold(4).switchOn();
    table.release(1).release(2).release(3).release(4).wait(11_000);
    table.play(`e ${MENU.newGame} 2`).expect(undefined, "Your guess: 0100");
  });
});

describe("faulty buttons", () => {
  for (const stuck of [1, 2, 3, 4, 5]) {
    for (const when of ["from power-on", "in mid-game"]) {
      it(`a game can be won with button ${stuck} stuck ${when}`, () => {
        const table = virtualTable({ secret: "1032", rules: { digits: 4 } });
        if (when === "in mid-game") table.start();
        table.parts.buttons[stuck - 1].setStuck(true);
        if (when === "from power-on") table.switchOn();
        const standIn = stuck === 4 ? 3 : 4;
        // The welcome, and so a notice over it, takes both rows. ENTER starts the self-test instead.
        const isOnWelcome = when === "from power-on" && stuck !== 5;
        const told = table
          .watch(70_000, () => table.rows.slice(0, isOnWelcome ? 2 : 1).join("|"))
          .join("|");
        assert.ok(
          told.includes(`${stuck === 5 ? "ENTER" : stuck} is stuck:|hold ${standIn} instead`),
          told,
        );

        const press = (button) =>
          button === stuck
            ? table.hold(standIn, 900).release(standIn)
            : table.hold(button).release(button);
        if (when === "from power-on") press(5);
        for (let place = 0; place < 4; place++) {
          for (let taps = 0; taps < 4 && table.rows[1][12 + place] !== "1032"[place]; taps++)
            press(place + 1);
        }
        assert.match(press(5).rows[0], /1032 4A0B/);
      });
    }
  }

  it("button 1 changes no digit when it is given up as stuck, nor when it comes free", () => {
    const table = virtualTable().start();
    table.parts.buttons[0].setStuck(true);
    table.wait(90_000).expect(undefined, "Your guess: 0000");
    table.parts.buttons[0].setStuck(false);
    table.wait(100).expect(undefined, "Your guess: 0000");
    table.play("1").expect(undefined, "Your guess: 1000");
  });
});

describe("a flash erase", () => {
  it("stalls an ESP32, where a spike inside it is nothing, and a press that outlasts it counts", () => {
    const table = guessUntilErase(virtualTable({ wiring: ESP32_WIRING }).start());
    pulse(table, 3, 10, 4);
    pulse(table, 2, 5, 80);
    table.wait(42).expect(undefined, "Your guess: 0000");
    table.wait(100).expect(undefined, "Your guess: 0100");
  });
});
