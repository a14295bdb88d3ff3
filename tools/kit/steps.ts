/** What makes a Pico's drive appear. The third step is to copy a UF2 file there. */
export const STEPS = [
  "Unplug the Pico, and hold down its BOOTSEL button.",
  "Plug it in, and let go. A drive named RPI-RP2 or RP2350 appears.",
] as const;
