import { recall } from "./prefs.js";

/** Each note is a pitch in hertz, a start and a length in seconds. */
const sounds = {
	move: [[210, 0, 0.08]],
	capture: [
		[260, 0, 0.06],
		[170, 0.05, 0.11],
	],
	star: [
		[880, 0, 0.12],
		[1319, 0.07, 0.25],
	],
	success: [
		[523, 0, 0.2],
		[659, 0.1, 0.2],
		[784, 0.2, 0.2],
		[1047, 0.3, 0.6],
	],
	wrong: [
		[196, 0, 0.18],
		[147, 0.14, 0.3],
	],
	end: [
		[392, 0, 0.4],
		[523, 0.12, 0.6],
	],
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof sounds} name */
export function sound(name) {
	if (recall("muted") || !navigator.userActivation?.hasBeenActive) return;
	audio ??= new AudioContext();
	for (const [pitch, delay, length] of sounds[name]) {
		const start = audio.currentTime + delay;
		const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
		const volume = new GainNode(audio, { gain: 0 });
		volume.gain
			.setValueAtTime(0, start)
			.linearRampToValueAtTime(0.16, start + 0.004)
			.exponentialRampToValueAtTime(0.001, start + length);
		tone.connect(volume).connect(audio.destination);
		tone.start(start);
		tone.stop(start + length);
	}
}
