/**
 * Loaded before every npm script. It installs the dependencies if a fresh clone has none, then lets
 * Node run TypeScript. It is JavaScript because it runs before there is a compiler.
 */
import { fileURLToPath } from "node:url";
import { installIfNeeded } from "./install.js";

installIfNeeded(new URL("../..", import.meta.url), ["--include=dev", "--ignore-scripts"]);

const { register } = await import("tsx/esm/api");
// The folder that a command is typed in may have a tsconfig.json of its own.
register({ tsconfig: fileURLToPath(new URL("../../tsconfig.json", import.meta.url)) });
