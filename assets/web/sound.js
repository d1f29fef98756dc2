// Sounds, made of a few sine waves that die away, so that there is nothing to download.

import { recall, remember } from "./storage.js";

/** @typedef {keyof typeof SOUNDS} Sound */

/** Each note is its pitch in hertz, its start and length in seconds, and its loudness. */
// prettier-ignore
const SOUNDS = {
  move: [[210, 0, 0.09, 0.5], [570, 0, 0.05, 0.25], [1400, 0, 0.02, 0.1]],
  capture: [[880, 0, 0.04, 0.25], [2100, 0, 0.02, 0.12], [170, 0.04, 0.12, 0.55], [460, 0.04, 0.06, 0.25]],
  right: [[659, 0, 0.2, 0.2], [988, 0.1, 0.35, 0.2]],
  wrong: [[233, 0, 0.16, 0.25], [185, 0.11, 0.28, 0.25]],
  offer: [[784, 0, 0.25, 0.18], [587, 0.15, 0.4, 0.18]],
  end: [[392, 0.2, 0.7, 0.16], [494, 0.32, 0.7, 0.16], [587, 0.44, 0.9, 0.16]],
  lowTime: [[1047, 0, 0.1, 0.18], [1047, 0.16, 0.1, 0.18], [1047, 0.32, 0.1, 0.18]],
};

/** @type {AudioContext | undefined} */
let audio;

export const isMuted = () => recall("muted") !== null;

export const toggleMute = () => remember("muted", isMuted() ? null : "yes");

/** A browser lets sound begin only when the visitor does something. */
export function allowSound() {
  if (isMuted() || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {Sound} sound */
export function playSound(sound) {
  if (!audio || isMuted()) return;
  for (const [frequency, delay, length, loudness] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const wave = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + 0.002);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    wave.connect(volume).connect(audio.destination);
    wave.start(start);
    wave.stop(start + length);
  }
}
