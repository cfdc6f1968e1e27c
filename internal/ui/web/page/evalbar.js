import { html } from "./dom.js";
import { isDarkFirst } from "./drawing.js";
import { percent, t } from "./words.js";

/** The evaluation bar beside the board: the first side's winning chances. */
export class EvalBar {
	/** @param {import("./types.js").About} about */
	constructor(about) {
		this.side = about.sides[0];
		this.element = html("div", {
			class: `eval-bar ${isDarkFirst(about) ? "dark-first" : ""}`,
			role: "meter",
			"aria-label": t("board.chances", { Side: this.side }),
			hidden: true,
		});
	}

	/** @param {number | undefined} chance from 0 to 100; without it the bar goes */
	show(chance) {
		this.element.hidden = chance === undefined;
		if (chance === undefined) return;
		this.element.style.setProperty("--chance", `${chance}%`);
		this.element.ariaValueNow = String(Math.round(chance));
		this.element.title = t("common.chance", { Percent: percent(chance), Side: this.side });
	}
}
