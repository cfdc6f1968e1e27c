import { button, fill, html, say } from "./dom.js";
import { endGesture } from "./gestures.js";

/** @import {Choice} from "./types.js" */

/** What an opening rule asks of the person to move, with a button for each choice. */
export class TaskBox {
	#text = html("p", { role: "status" });
	#buttons = html("div", { class: "choices" });
	#shown = "";
	element = html("div", { class: "rule-task", hidden: true }, this.#text, this.#buttons);

	/** @param {(move: string) => unknown} play */
	constructor(play) {
		this.play = play;
	}

	/** @param {{task?: string, choices?: Choice[]}} asked */
	show({ task = "", choices = [] }) {
		this.element.hidden = task === "";
		say(this.#text, task);
		// Buttons that are made again would lose a click that has begun.
		if (this.#shown === JSON.stringify(choices)) return;
		this.#shown = JSON.stringify(choices);
		if (this.#buttons.contains(document.activeElement)) this.element.closest("main")?.focus({ preventScroll: true });
		const choose = (/** @type {string} */ move) => () => {
			endGesture();
			this.play(move);
		};
		fill(this.#buttons, ...choices.map(({ value, name }) => button({ class: "primary" }, choose(value), name)));
	}
}
