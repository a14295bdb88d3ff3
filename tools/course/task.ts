/** The numbers in the task's text. The marker takes its own from here and from the course. */
import type { Course } from "./course.js";

export const TASK = {
  /** The shortest tap that has to count. */
  tapMs: 35,
  /** An ENTER that comes this soon after the last is a slip. */
  slipMs: 350,
  /** How long the end screen may take to show its number. */
  readableSeconds: 3,
} as const;

/** `template` is one of task/*.md, which have names in double braces. Two are model-written translations. */
export function fillInTask(template: string, { weights, passMark, tries }: Course): string {
  const lastTry = `${tries}`.padStart(2, "0");
  const values: Record<string, number | string> = { ...TASK, ...weights, passMark, tries, lastTry };
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => `${values[name]}`);
}
