import { button, fill, html } from "./dom.js";
import { icon } from "./icons.js";
import { sound } from "./sound.js";
import { t } from "./words.js";

/** What an exercise tells without words, over its board: where to move, and whether that was right. */
export class Cues {
	#layer = html("div", { class: "cues" });

	/**
	 * @param {import("./board.js").Board} board
	 * @param {() => unknown} goOn to the next lesson
	 */
	constructor(board, goOn) {
		this.view = board.view;
		this.goOn = goOn;
		this.view.field.append(this.#layer);
		board.element.addEventListener("pointerdown", () => this.#layer.querySelector(".hand")?.remove());
	}

	clear() {
		fill(this.#layer);
	}

	/**
	 * A hand shows a move, until the board is touched.
	 * @param {number[]} [cells]
	 */
	point(cells) {
		if (!cells) return;
		const hand = html("div", { class: "hand" }, icon("hand"));
		for (const [name, cell] of Object.entries({ "--from": cells[0], "--to": cells[cells.length - 1] })) {
			const [x, y] = this.view.corner(cell);
			hand.style.setProperty(name, `${100 * x}% ${100 * y}%`);
		}
		fill(this.#layer, hand);
	}

	/** @param {number} [cell] where the move went */
	wrong(cell = -1) {
		sound("wrong");
		if (cell < 0) return;
		const cross = html("div", { class: "cross" }, icon("cross"));
		this.view.place(cross, this.view.corner(cell));
		fill(this.#layer, cross);
	}

	/** @param {boolean} endsLesson */
	success(endsLesson) {
		sound("success");
		if (!endsLesson) {
			fill(this.#layer, html("div", { class: "tick" }, icon("tick")));
			return;
		}
		const onward = button({ class: "primary", "aria-label": t("learn.next_lesson") }, this.goOn, icon("play"));
		fill(this.#layer, html("div", { class: "prize" }, html("div", {}, icon("star"), icon("star"), icon("star")), onward));
	}
}
