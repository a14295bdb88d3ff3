import { virtualTable } from "../support/table.js";
import { describeScenarios } from "./all.js";

describe("on the virtual board", () => describeScenarios((scenario) => scenario(virtualTable)));
