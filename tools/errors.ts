/** The user asked for something that cannot be. The message names it, in one line. */
export class UsageError extends Error {}

/** A failure that is not the fault of the command line. */
export class ToolError extends Error {}

/** "no such file or directory", out of Node's "ENOENT: no such file or directory, open 'x'". */
export function describeFileError(error: unknown): string {
  const { message } = error as Error;
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}

/** Cuts the middle out of a text that is too long for a message: its end often holds the cure. */
export function shorten(text: string, length: number = 60): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length / 2)}...${text.slice(-length / 2)}`;
}
