/** The board's buzzer, through the browser's speaker. */
import type { Scene } from "../live/messages.js";

/** A square wave is harsh at full volume. */
const VOLUME = 0.04;
/** Softens the start and the end of a tone, which would otherwise click. */
const FADE_SECONDS = 0.002;
/** A hidden page gets no frames, and must not drone on. */
const HOLD_SECONDS = 0.25;

interface Speaker {
  readonly context: AudioContext;
  readonly pitch: AudioParam;
  readonly volume: AudioParam;
}

function openSpeaker(): Speaker {
  const context = new AudioContext();
  const oscillator = new OscillatorNode(context, { type: "square" });
  const amplifier = new GainNode(context, { gain: 0 });
  oscillator.connect(amplifier).connect(context.destination);
  oscillator.start();
  return { context, pitch: oscillator.frequency, volume: amplifier.gain };
}

/** Gives a function to call for every frame. */
export function createSound(): (scene: Scene) => void {
  let speaker: Speaker | undefined;
  let wasSounding = false;

  // A browser starts audio only from a gesture, and a phone may suspend it again at any time.
  function wake(): void {
    speaker ??= openSpeaker();
    if (speaker.context.state !== "running") void speaker.context.resume();
  }
  if ("AudioContext" in window)
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, true);

  return ({ hertz }: Scene): void => {
    if (speaker?.context.state !== "running" || (hertz === 0 && !wasSounding)) return;
    const { context, pitch, volume } = speaker;
    const now = context.currentTime;
    wasSounding = hertz > 0;
    volume.cancelScheduledValues(now);
    if (hertz > 0) {
      pitch.value = hertz;
      volume.setTargetAtTime(VOLUME, now, FADE_SECONDS);
    }
    volume.setTargetAtTime(0, hertz > 0 ? now + HOLD_SECONDS : now, FADE_SECONDS);
  };
}
