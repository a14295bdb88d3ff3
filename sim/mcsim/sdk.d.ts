/** What the simulator's program and its mockup use of the SDK, so that they type-check without one. */

declare module "preference" {
  const Preference: {
    get(domain: string, key: string): unknown;
    set(domain: string, key: string, value: ArrayBuffer): void;
    delete(domain: string, key: string): void;
  };
  export default Preference;
}

declare module "file" {
  export class File {
    static exists(path: string): boolean;
    static delete(path: string): boolean;
    static rename(from: string, to: string): boolean;
    constructor(path: string, isWritable?: boolean);
    readonly length: number;
    read(kind: StringConstructor): string;
    write(text: string): void;
    close(): void;
  }
}

/** A piece of a Piu user interface. */
interface Content {
  interval: number;
  readonly width: number;
  readonly height: number;
  start(): void;
  /** Calls a method of the behaviour of this content, or of each that holds it. */
  bubble(method: string, ...values: unknown[]): void;
  /** Calls a method of the behaviour of everything in this container. */
  distribute(method: string, ...values: unknown[]): void;
  captureTouch(id: number, x: number, y: number, ticks: number): void;
  skin: object;
  string: string;
  visible: boolean;
}

interface Port extends Content {
  invalidate(): void;
  fillColor(colour: string, x: number, y: number, width: number, height: number): void;
}

interface Template<Made = Content> {
  new (data: unknown, options?: object): Made;
  template(options: (data: unknown) => object): Template<Made>;
}

/** All of mcsim's window. */
declare const application: Content;
declare const Label: Template;
declare const Port: Template<Port>;
declare const RoundContent: Template;
declare const Skin: new (options: object) => object;
declare const Style: new (options: object) => object;
declare class Behavior {}

declare module "DevicePane" {
  export const DeviceContainer: Template;
  export const DeviceScreen: Template;
  export class DeviceBehavior {
    postJSON(container: Content, json: unknown): void;
  }
}

declare module "ControlsPane" {
  export const ButtonsRow: Template;
  export const ControlsColumn: Template;
  export const InfoRow: Template;
  export const SwitchRow: Template;
}
