import { button, fill, html } from "./dom.js";
import { markCurrent } from "./movelist.js";
import { t } from "./words.js";

/** @import {About, Outline, OutlineMove} from "./types.js" */

/** Variations that are nested deeper than this are indented no further. */
const deepestIndent = 5;

/** The moves of a game tree: the main line in two columns, with comments and variations between its rows. */
export class MoveTree {
	/** @type {Outline | undefined} */
	#outline;
	/** @type {HTMLButtonElement[]} */
	#moves = [];
	#current = -2;
	element = html("div", { class: "moves move-tree", role: "group", "aria-label": t("board.moves") });

	/**
	 * @param {About} about
	 * @param {(path: string[], withMenu: boolean) => void} goTo
	 */
	constructor({ countsSingly = false }, goTo) {
		this.goTo = goTo;
		this.countsSingly = countsSingly;
		this.element.classList.toggle("singly", countsSingly);
		// The tools take their room from the list, which must not hide the move on the board.
		new ResizeObserver(() => markCurrent(this.element, this.#moves, this.#current, false)).observe(this.element);
	}

	/**
	 * @param {Outline} outline
	 * @param {number} current
	 */
	show(outline, current) {
		if (outline === this.#outline && current === this.#current) return;
		const hadFocus = this.element.contains(document.activeElement);
		if (outline !== this.#outline) this.#build(outline);
		[this.#outline, this.#current] = [outline, current];
		markCurrent(this.element, this.#moves, current, hadFocus);
	}

	/** @param {Outline} outline */
	#build({ moves, comment, result }) {
		const remark = (/** @type {string | undefined} */ text) => (text ? [html("p", { class: "remark" }, text)] : []);
		/** @type {HTMLElement[]} */
		const rows = remark(comment);
		this.#moves = moves.map((move, index) => {
			const runsOn = index > 0 && move.parent === index - 1;
			const isNumbered = !this.countsSingly && (move.side === 0 || !runsOn || Boolean(moves[index - 1].comment));
			const number = isNumbered ? `${move.number}${move.side === 0 ? "." : "…"} ` : move.ordinal && `${move.ordinal}. `;
			const element = this.#button(moves, index, move.level && number ? number + move.label : move.label);
			if (!move.level) {
				element.dataset.number = move.ordinal ?? "";
				if (isNumbered) rows.push(html("span", {}, String(move.number)));
				rows.push(element, ...remark(move.comment));
				return element;
			}
			if (!runsOn) {
				rows.push(html("div", { class: `variation ${move.opens ? "opens" : ""}` }));
				rows.at(-1)?.style.setProperty("--level", String(Math.min(move.level, deepestIndent)));
			}
			rows.at(-1)?.append(element, ...remark(move.comment));
			return element;
		});
		fill(this.element, ...rows, result !== "" && html("p", { class: "result" }, result));
	}

	/**
	 * @param {OutlineMove[]} moves
	 * @param {number} index
	 * @param {string} label
	 */
	#button(moves, index, label) {
		const go = (/** @type {boolean} */ withMenu) => {
			const path = [];
			for (let at = index; at >= 0; at = moves[at].parent) path.push(moves[at].key);
			this.goTo(path.reverse(), withMenu);
		};
		const element = button({ class: `side${moves[index].side} ${moves[index].judgement ?? ""}` }, () => go(false), label);
		element.addEventListener("contextmenu", (event) => {
			event.preventDefault();
			go(true);
		});
		return element;
	}
}
