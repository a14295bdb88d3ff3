/** It writes to the terminal, the browser's console or the debugger, and never to the display. */
declare var console: Record<"log" | "info" | "warn" | "error", (...values: unknown[]) => void>;
