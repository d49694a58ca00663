// Synthesised sound, and vibration.

// Each sound is a wave shape, its notes as [start in seconds, pitch in hertz, length in seconds], and
// a pattern for navigator.vibrate.
const RATTLE = [[0, 190, 0.03], [0.08, 260, 0.03], [0.19, 170, 0.03], [0.33, 230, 0.03]];
const SOUNDS = {
  won: ["triangle", [...RATTLE, [0.55, 659, 0.12], [0.67, 988, 0.3]], [20, 60, 20]],
  lost: ["triangle", [...RATTLE, [0.55, 247, 0.15], [0.7, 185, 0.35]], [90]],
  escalation: ["sawtooth", [[0, 587, 0.22], [0.22, 440, 0.22], [0.44, 587, 0.22], [0.66, 440, 0.3]], [150, 70, 150]],
  twist: ["sawtooth", [[0, 196, 0.2], [0.25, 185, 0.2], [0.5, 262, 0.6]], [60, 180, 60, 180, 200]],
  danger: ["sine", [[0, 110, 0.12], [0.18, 98, 0.16], [0.6, 110, 0.12], [0.78, 98, 0.16]], [40, 140, 40]],
  triumph: ["triangle", [[0, 523, 0.14], [0.14, 659, 0.14], [0.28, 784, 0.14], [0.42, 1047, 0.7]], [40, 60, 40, 60, 160]],
  defeat: ["sawtooth", [[0, 233, 0.25], [0.25, 220, 0.25], [0.5, 208, 0.25], [0.75, 196, 0.5]], [300]],
};
let audio = null;

calls.play_sound = (name, sound, vibration) => {
  const [type, notes, buzz] = SOUNDS[name];
  if (vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);
  if (!sound) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [start, frequency, length] of notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(type === "sawtooth" ? 0.08 : 0.25, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length * 1.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length * 1.5);
  }
};
