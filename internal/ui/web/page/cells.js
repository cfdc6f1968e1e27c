import { fill, html } from "./dom.js";
import { commas, t } from "./words.js";

/** @import {BoardView} from "./boardview.js" */

/** The board's cells: what shows under the pieces, and what a keyboard or a screen reader moves over. */
export class Cells {
	/**
	 * @param {BoardView} view
	 * @param {(cell: number) => void} activate
	 */
	constructor(view, activate) {
		this.view = view;
		this.all = Array.from({ length: view.width * view.height }, (_, cell) => {
			const element = html("div", { role: "gridcell", tabindex: -1, "data-cell": this.name(cell) });
			element.addEventListener("keydown", (event) => this.#onKey(event, cell, activate));
			element.addEventListener("focus", () => this.#rove(cell));
			return element;
		});
		this.element = html("div", { class: "cells", role: "grid", "aria-label": t("board.name", { Game: view.about.title }) });
		this.labels = html("div", { class: "labels", "aria-hidden": "true" });
		this.#rove(Math.floor(view.height / 2) * view.width + Math.floor(view.width / 2));
		view.pieceLayer.before(this.element, this.labels);
		this.arrange();
	}

	/** @param {number} cell */
	name(cell) {
		const { about, width } = this.view;
		return about.columns[cell % width] + about.rows[Math.floor(cell / width)];
	}

	/** Puts the cells and their labels in the order in which they are seen. */
	arrange() {
		const { about, width, flipped } = this.view;
		const seen = /** @type {<T>(items: T[]) => T[]} */ (items) => (flipped ? items.toReversed() : items);
		const cells = seen(this.all);
		fill(this.element, ...about.rows.map((_, row) => html("div", { role: "row" }, ...cells.slice(row * width, (row + 1) * width))));
		const strip = (/** @type {string} */ name, /** @type {string[]} */ labels) =>
			html("div", { class: name }, ...seen(labels).map((label) => html("span", { "data-label": label })));
		fill(this.labels, strip("columns", about.columns), strip("rows", about.rows));
	}

	/**
	 * @param {string} board
	 * @param {Record<string, number[]>} marks
	 */
	draw(board, marks) {
		/** @type {Record<string, string>} */
		const spoken = {
			last: t("cell.last"),
			check: t("cell.check"),
			winning: t("cell.winning"),
			forbidden: t("cell.forbidden"),
			target: t("cell.target"),
			premove: t("cell.premove"),
			star: t("cell.star"),
			allowed: t("cell.allowed"),
			offered: t("cell.offered"),
			aimed: t("cell.aimed"),
		};
		for (const [cell, element] of this.all.entries()) {
			const kinds = Object.keys(marks).filter((kind) => marks[kind].includes(cell));
			const label = commas([
				this.name(cell),
				this.view.about.pieces[board[cell]] ?? t("cell.empty"),
				...kinds.flatMap((kind) => spoken[kind] ?? []),
			]);
			const className = [...kinds, board[cell] === "." ? "vacant" : "taken"].join(" ");
			if (element.ariaLabel !== label || element.className !== className) {
				Object.assign(element, { ariaLabel: label, className, ariaSelected: String(kinds.includes("selected")) });
			}
		}
	}

	/** @param {number} cell the one that Tab comes to */
	#rove(cell) {
		for (const [other, element] of this.all.entries()) element.tabIndex = other === cell ? 0 : -1;
	}

	/**
	 * @param {KeyboardEvent} event
	 * @param {number} cell
	 * @param {(cell: number) => void} activate
	 */
	#onKey(event, cell, activate) {
		const { width, height } = this.view;
		const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Home: [-width, 0], End: [width, 0] }[
			event.key
		];
		if (step) {
			const [x, y] = this.view.corner(cell).map((n, axis) => Math.min(Math.max(n + step[axis], 0), [width, height][axis] - 1));
			this.all[this.view.turned(y * width + x)].focus();
		} else if (event.key === "Enter" || event.key === " ") {
			activate(cell);
		} else {
			return;
		}
		event.preventDefault();
		event.stopPropagation();
	}
}
