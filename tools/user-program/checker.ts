/** A worker that checks a folder's types each time that it is asked, while the board goes on. */
import { parentPort, workerData } from "node:worker_threads";
import { describeTypeProblems } from "./type-problems.js";

parentPort?.on("message", () => parentPort?.postMessage(describeTypeProblems(workerData)));
