/** What the studio's page is told when it is written. It is plain data. */
import type { Language } from "../../mcu-app/console/text.js";
import type { Wiring } from "../../mcu-app/drivers/wiring.js";
import type { Course } from "../course/course.js";
import type { Sort } from "../user-program/sorts.js";

/** Texts by their paths. */
export type Files = ReadonlyMap<string, string>;
type FileTable = Readonly<Record<string, string>>;

export interface Project {
  /** As HTML. */
  readonly task: Readonly<Record<Language, string>>;
  /** Where its sources are, as in "ps6/". */
  readonly folder: string;
  /** The files that a student starts with, in the order of their tabs. */
  readonly starter: FileTable;
  /** Shown in the editor, and never changed. */
  readonly reference: FileTable;
  /** Never shown. They go into the zip, so that the work can go on at a command line. */
  readonly extras: FileTable;
}

interface KitBoard {
  readonly wiring: Wiring;
  /** Their paths in the kit. */
  readonly images: Readonly<Record<Sort | "games", string>>;
}

export interface KitSetup {
  readonly hasXsTools: boolean;
  readonly targets: Readonly<Record<string, KitBoard>>;
}

export interface Setup {
  readonly version: string;
  readonly course: Course;
  readonly projects: Readonly<Record<Sort, Project>>;
  readonly kit?: KitSetup;
  /** The paths of each parcel's pieces. pack.ts says what a parcel is. */
  readonly parcels: Readonly<Record<string, readonly string[]>>;
}
