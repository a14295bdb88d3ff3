import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";

/** `files` has texts or bytes by their paths. */
export async function zip(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, content] of Object.entries(files))
    await writer.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return writer.close();
}

/** The same files, in a folder. */
export function under(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [folder + path, text]));
}
