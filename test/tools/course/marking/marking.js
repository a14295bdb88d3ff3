/** One marker for all tests, and submissions for it that never touch the disk. */
import assert from "node:assert/strict";
import { DEFAULT_COURSE } from "../../../../tools/course/course.js";
import { readMarkerParts } from "../../../../tools/course/marker-parts.js";
import { Marker } from "../../../../tools/course/marking/marker.js";
import { describeFailure } from "../../../../tools/course/marking/marking.js";
import { findWork } from "../../../../tools/course/work/find-work.js";
import { listFolder } from "../../../../tools/course/work/folder.js";
import { GAME, solution } from "../../../exercise/submissions.js";

let marker;

/** A change is a text, what replaces it, and the file, if that is not ps6/mastermind.ts. */
export async function changed(changes, style = "plain") {
  const { files } = await findWork(listFolder(solution(style)));
  for (const [before, after, file = GAME] of changes) {
    const text = files.get(file);
    assert.notEqual(text.replace(before, after), text, `${file} has no ${before}`);
    files.set(file, text.replace(before, after));
  }
  return files;
}

export function mark(files, course = DEFAULT_COURSE, onProgress = undefined) {
  marker ??= new Marker(readMarkerParts());
  return marker.mark(files, course, onProgress);
}

export function reasonsOf({ verdicts }) {
  return verdicts.flatMap(({ name, failures }) =>
    failures.map((failure) => `${name}: ${describeFailure(failure)}`),
  );
}
