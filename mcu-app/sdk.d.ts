/**
 * What this project uses of the Moddable SDK, so that it type-checks without one. A real build
 * checks the same sources against the SDK's own typings.
 */

declare module "embedded:io/digital" {
  const Digital: import("./drivers/io.js").DigitalClass;
  export default Digital;
}

declare module "embedded:io/digitalbank" {
  const DigitalBank: import("./drivers/io.js").DigitalBankClass;
  export default DigitalBank;
}

declare module "embedded:io/i2c" {
  const I2C: import("./drivers/io.js").I2CClass;
  export default I2C;
}

declare module "embedded:io/pwm" {
  const PWM: import("./drivers/io.js").PwmClass;
  export default PWM;
}

declare module "embedded:storage/key-value" {
  const storage: {
    open(options: { path: string }): import("./storage/key-value-store.js").KeyValues;
  };
  export default storage;
}

declare module "debug" {
  const Debug: { gc(): void };
  export default Debug;
}

declare module "mc/config" {
  const config: Record<string, unknown>;
  export default config;
}

declare module "modules" {
  const Modules: { has(name: string): boolean; importNow(name: string): unknown };
  export default Modules;
}

declare module "time" {
  const Time: { readonly ticks: number; readonly microseconds?: number; timezone: number };
  export default Time;
}

declare module "timer" {
  const Timer: {
    repeat(callback: () => void, intervalMs: number): object;
    schedule(timer: object, delayMs: number, intervalMs: number): void;
  };
  export default Timer;
}

/** Binds a C function of that name. */
declare function native(name: string): (...values: unknown[]) => unknown;

/** Writes to the debugger's console. A release build drops the text. */
declare function trace(text: string): void;
