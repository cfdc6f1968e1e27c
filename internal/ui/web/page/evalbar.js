import { html } from "./dom.js";

/** The evaluation bar beside the board: the first side's winning chances. */
export class EvalBar {
	/** @param {import("./types.js").About} about */
	constructor({ sides }) {
		this.side = sides[0];
		this.element = html("div", {
			class: `eval-bar ${this.side === "Black" ? "dark-first" : ""}`,
			role: "meter",
			"aria-label": `${this.side}'s winning chances`,
			hidden: true,
		});
	}

	/** @param {number | undefined} chance from 0 to 100; without it the bar goes */
	show(chance) {
		this.element.hidden = chance === undefined;
		if (chance === undefined) return;
		this.element.style.setProperty("--chance", `${chance}%`);
		this.element.ariaValueNow = String(Math.round(chance));
		this.element.title = `${Math.round(chance)}% for ${this.side}`;
	}
}
