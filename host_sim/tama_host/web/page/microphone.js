// The real microphone as a sound sensor: loud or not. Nothing that it hears is kept.

import { audible } from "./buzzer.js";

const LISTEN_MS = 20;
const SAMPLES = 2048; // about 40 ms, so that no clap falls between two polls

/**
 * Ask for the microphone, and report each change. Rejects as `getUserMedia` does.
 * @param {() => number} thresholdDb how far below full scale a sound begins to count
 * @param {(loud: boolean) => void} onChange
 * @param {() => void} onLost it was unplugged, or the permission was taken back
 * @returns {Promise<() => void>} stops listening and gives the microphone back
 */
export async function listen(thresholdDb, onChange, onLost) {
  // These aids to speech would take a clap for a fault, and turn a quiet room up.
  const stream = await navigator.mediaDevices.getUserMedia({
    audio: { autoGainControl: false, noiseSuppression: false, echoCancellation: false },
  });
  const [track] = stream.getTracks();
  track.addEventListener("ended", onLost);
  const audio = new AudioContext();
  const analyser = new AnalyserNode(audio, { fftSize: SAMPLES });
  audio.createMediaStreamSource(stream).connect(analyser);

  const samples = new Float32Array(SAMPLES);
  let loud = false;
  const timer = setInterval(() => {
    analyser.getFloatTimeDomainData(samples);
    const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / SAMPLES;
    const now = !audible() && 10 * Math.log10(power) > -thresholdDb();
    if (now !== loud) onChange(now);
    loud = now;
  }, LISTEN_MS);

  return () => {
    clearInterval(timer);
    track.stop();
    audio.close();
    onChange(false);
  };
}
