import gifenc from "gifenc";
import type { PNG } from "pngjs";

export interface GifFrame {
  readonly picture: PNG;
  readonly delayMs: number;
}

const CLEAR = 255;

/** Pixels that stay as they were are left clear, which makes the file many times smaller. */
export function encodeGif(frames: readonly GifFrame[]): Uint8Array {
  const samples = frames.filter((_, at) => at % 4 === 0).map(({ picture }) => picture.data);
  const palette = gifenc.quantize(new Uint8Array(Buffer.concat(samples)), CLEAR);
  const fullPalette = Array.from({ length: CLEAR + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  const gif = gifenc.GIFEncoder();
  let before: Uint8Array | undefined;
  for (const { picture, delayMs } of frames) {
    const pixels = gifenc.applyPalette(new Uint8Array(picture.data), palette);
    const changes = pixels.map((index, at) => (index === before?.[at] ? CLEAR : index));
    const colours = before
      ? { transparent: true, transparentIndex: CLEAR }
      : { palette: fullPalette };
    gif.writeFrame(changes, picture.width, picture.height, {
      ...colours,
      delay: delayMs,
      dispose: 1,
    });
    before = pixels;
  }
  gif.finish();
  return gif.bytes();
}
