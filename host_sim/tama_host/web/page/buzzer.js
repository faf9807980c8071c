// The buzzer, through the speakers, and its mute.

import { byId } from "./dom.js";
import { recall, remember } from "./memory.js";

const LOUDNESS = 0.05; // a square wave is harsh, so keep it low
const SOFTEN_S = 0.003; // a sharp start or end would click
const ECHO_MS = 200; // how long the room and the microphone may still carry a tone
const REST_MS = 5000; // of silence, before the audio thread is let sleep

const control = byId("buzzer");
/** @type {{audio: AudioContext, wave: OscillatorNode, volume: GainNode} | undefined} */
let speaker;
let muted = false;
let heardUntilMs = 0;
let restTimer = 0;

/**
 * Hold a tone until the next call. 0 Hz is silence.
 * @param {number} hz
 * @param {number} duty narrower pulses are quieter
 */
export function tone(hz, duty = 0.5) {
  if (!speaker) return;
  const { audio, wave, volume } = speaker;
  const level = hz && !muted ? LOUDNESS * Math.sin(Math.PI * duty) : 0;
  if (level) {
    wave.frequency.setValueAtTime(hz, audio.currentTime);
    heardUntilMs = Infinity;
  } else if (heardUntilMs === Infinity) {
    heardUntilMs = performance.now() + ECHO_MS + 1000 * (audio.outputLatency || 0);
  } else {
    return;
  }
  volume.gain.setTargetAtTime(level, audio.currentTime, SOFTEN_S);
  wake();
}

/** Whether a microphone could be hearing it. */
export const audible = () => performance.now() < heardUntilMs;

/** A browser lets a page sound only once it has been touched. */
function wake() {
  if (muted && !speaker) return;
  if (!speaker) {
    const audio = new AudioContext();
    const wave = new OscillatorNode(audio, { type: "square" });
    const volume = new GainNode(audio, { gain: 0 });
    wave.connect(volume).connect(audio.destination);
    wave.start();
    speaker = { audio, wave, volume };
  }
  const { audio } = speaker;
  audio.resume();
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => audio.suspend(), REST_MS);
}

/** @param {boolean} on */
function mute(on) {
  muted = on;
  control.setAttribute("aria-pressed", String(!muted));
  tone(0);
}

mute(recall("mute") === "true");

control.addEventListener("click", () => {
  mute(!muted);
  wake();
  remember("mute", muted);
});

for (const gesture of ["pointerdown", "touchend", "keydown"]) {
  addEventListener(
    gesture,
    () => navigator.userActivation?.hasBeenActive !== false && wake(),
    true,
  );
}

document.addEventListener("visibilitychange", () => tone(0));
