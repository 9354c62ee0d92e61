// Every sound, made from oscillators, with its vibration.

/**
 * @typedef {object} Sound
 * @property {number[]} notes  In semitones from A at 440 Hz, one after another.
 * @property {number} step_ms
 * @property {number} volume
 * @property {OscillatorType} [wave]
 * @property {number[]} [buzz_ms]  On and off in turn.
 * @typedef {keyof typeof SOUNDS} SoundName
 */

/** @satisfies {Record<string, Sound>} */
const SOUNDS = {
  claim: { notes: [7, 14], step_ms: 70, volume: 0.2, buzz_ms: [15] },
  rival: { notes: [-5], step_ms: 50, volume: 0.07 },
  steal: { notes: [14, 10, 19], step_ms: 55, volume: 0.2, wave: "triangle", buzz_ms: [20, 40, 20] },
  penalty: { notes: [-17, -22], step_ms: 170, volume: 0.09, wave: "sawtooth", buzz_ms: [180] },
  count: { notes: [0], step_ms: 110, volume: 0.2, buzz_ms: [10] },
  go: { notes: [12], step_ms: 260, volume: 0.22, buzz_ms: [60] },
  finish: { notes: [0, 5, 0, 5, 12], step_ms: 75, volume: 0.16, wave: "triangle", buzz_ms: [30, 50, 30] },
  win: { notes: [3, 7, 10, 15, 19], step_ms: 110, volume: 0.22, wave: "triangle", buzz_ms: [40, 60, 40, 60, 120] },
  end: { notes: [7, 3, -2], step_ms: 170, volume: 0.16, wave: "triangle", buzz_ms: [80] },
  mark: { notes: [10], step_ms: 22, volume: 0.05 },
  fault: { notes: [-14], step_ms: 110, volume: 0.08, wave: "triangle", buzz_ms: [25] },
  solved: { notes: [3, 7, 10, 15], step_ms: 130, volume: 0.1, buzz_ms: [30, 60, 30] },
};
const RING_IN_STEPS = 2.5;
const ATTACK_S = 0.005;
const SILENCE = 0.0001;

const context = new AudioContext();
// A browser keeps a page silent until the player has touched it, and again after a phone has slept.
for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, () => context.resume());

/** @param {SoundName} name */
export function play(name) {
  /** @type {Sound} */
  const { notes, step_ms, volume, wave = "sine", buzz_ms } = SOUNDS[name];
  if (buzz_ms && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz_ms);
  if (context.state !== "running") return; // They would all sound at once when it wakes.
  for (const [order, note] of notes.entries()) {
    const start_s = context.currentTime + (order * step_ms) / 1000;
    const end_s = start_s + (RING_IN_STEPS * step_ms) / 1000;
    const oscillator = new OscillatorNode(context, { type: wave, frequency: 440 * 2 ** (note / 12) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start_s).linearRampToValueAtTime(volume, start_s + ATTACK_S);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end_s);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start_s);
    oscillator.stop(end_s);
  }
}
