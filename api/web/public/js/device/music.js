// Background music: a slow bossa nova that Web Audio makes up as it goes. The profile says whether it plays.

import { changeSettings, profile, profileChanged } from "../api/profile.js";

const EIGHTH_SECONDS = 0.27;
const LOOK_AHEAD_SECONDS = 0.6;

/** One chord a bar, in MIDI notes, the bass first. */
const CHORDS = [
  [41, 57, 60, 64, 67], // Fmaj9
  [38, 57, 60, 64, 65], // Dm9
  [43, 58, 62, 65, 69], // Gm9
  [36, 58, 62, 64, 69], // C13
  [45, 55, 60, 64, 67], // Am7
  [38, 54, 60, 63, 69], // D7♭9
  [43, 58, 62, 65, 69], // Gm9
  [36, 58, 61, 64, 67], // C7♭9
];

/** The eighths, over two bars, on which the chord is struck. */
const CLAVE = [0, 3, 6, 10, 13];

/** @type {AudioContext | undefined} */
let audio;
let timer = 0;
let eighth = 0;
let nextAt = 0;

export const musicIsOn = () => profile()?.settings.music === true;

/** @param {boolean} on */
export const setMusic = (on) => changeSettings({ settings: { music: on } }); // At once: a browser starts sound only in a tap.

export function startMusic() {
  profileChanged.listen(followProfile);
  document.addEventListener("visibilitychange", followProfile);
  addEventListener("click", followProfile, { once: true, capture: true });
}

function followProfile() {
  sound(musicIsOn() && !document.hidden);
}

/** @param {boolean} on */
function sound(on) {
  clearInterval(timer);
  if (!on) return void audio?.suspend();
  const context = (audio ??= new AudioContext());
  void context.resume();
  timer = setInterval(() => schedule(context), 200);
}

/** @param {AudioContext} context */
function schedule(context) {
  nextAt = Math.max(nextAt, context.currentTime);
  for (; nextAt < context.currentTime + LOOK_AHEAD_SECONDS; nextAt += EIGHTH_SECONDS, eighth++) {
    const [bass, ...chord] = CHORDS[Math.floor(eighth / 8) % CHORDS.length];
    if (eighth % 4 === 0) pluck(context, "triangle", eighth % 8 ? bass + 7 : bass, 0.16, 1);
    if (CLAVE.includes(eighth % 16)) for (const note of chord) pluck(context, "triangle", note, 0.028, 0.9);
    if (Math.random() < 0.3) pluck(context, "sine", chord[Math.floor(Math.random() * chord.length)] + 12, 0.05, 1.6);
  }
}

/**
 * @param {AudioContext} context
 * @param {OscillatorType} type
 * @param {number} note
 * @param {number} volume
 * @param {number} seconds
 */
function pluck(context, type, note, volume, seconds) {
  const tone = new OscillatorNode(context, { type, frequency: 440 * 2 ** ((note - 69) / 12) });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, nextAt);
  envelope.gain.linearRampToValueAtTime(volume, nextAt + 0.015);
  envelope.gain.exponentialRampToValueAtTime(0.0001, nextAt + seconds);
  tone.connect(envelope).connect(context.destination);
  tone.start(nextAt);
  tone.stop(nextAt + seconds);
}
