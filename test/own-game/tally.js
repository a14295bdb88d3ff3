/** A game whose top level has all that a preloaded game's could not. Line 11 throws. */
export const TALLY = `const counts = new Uint8Array(8192);
const seen = new Set<unknown>();
let last = "none";

export default {
  name: "tally",
  title: "Tally",
  help: "Press buttons.",
  open: () => ({
    press(key: unknown) {
      if (key === 4) (undefined as any).length;
      counts[8191]++;
      seen.add(key);
      last = String(key);
    },
    draw(frame: { top: string }) {
      frame.top = \`\${counts[8191]} of \${seen.size}: \${last.replace(/^n/, "N")}\`;
    },
  }),
};
`;
