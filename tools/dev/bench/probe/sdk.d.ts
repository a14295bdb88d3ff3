/** The SDK's own LCD driver, which has no typings. */
declare module "HD44780" {
  export default class HD44780 {
    constructor(options: { address: number; sda: number; scl: number; hz: number });
    setCursor(column: number, row: number): this;
    print(text: string): this;
    close(): void;
  }
}
