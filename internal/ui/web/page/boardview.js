import { fill, html, svg } from "./dom.js";
import { ground, layer, offer, piece, shape, star, stoneNumber } from "./drawing.js";

/** @import {About, Frame, Picture, Shape} from "./types.js" */

/** Draws the positions of one game, and slides the pieces from each to the next. */
export class BoardView {
	flipped = false;
	/** @type {Map<number, {sign: string, element: HTMLElement}>} */
	pieces = new Map();

	/** @param {About} about */
	constructor(about) {
		this.about = about;
		this.width = about.columns.length;
		this.height = about.rows.length;
		this.pieceLayer = html("div", { class: "pieces", "aria-hidden": "true" });
		this.overlay = layer("overlay", this.width, this.height);
		this.field = html("div", { class: "field-of-play" }, ground(about), this.pieceLayer, this.overlay);
		this.element = html("div", { class: `board ${about.style}` }, this.field);
		this.element.style.setProperty("--columns", String(this.width));
		this.element.style.setProperty("--rows", String(this.height));
	}

	/**
	 * Maps a cell to its place on the screen, and back.
	 * @param {number} cell
	 */
	turned(cell) {
		return this.flipped ? this.width * this.height - 1 - cell : cell;
	}

	/** @param {number} cell */
	corner(cell) {
		return [this.turned(cell) % this.width, Math.floor(this.turned(cell) / this.width)];
	}

	/**
	 * Returns where a pointer is on the screen's board, in cells from its top left.
	 * @param {PointerEvent} event
	 */
	pointAt({ clientX, clientY }) {
		const box = this.field.getBoundingClientRect();
		return [((clientX - box.left) / box.width) * this.width, ((clientY - box.top) / box.height) * this.height];
	}

	/**
	 * Returns the cell under a pointer, or -1.
	 * @param {PointerEvent} event
	 */
	cellAt(event) {
		const [x, y] = this.pointAt(event).map(Math.floor);
		return x >= 0 && x < this.width && y >= 0 && y < this.height ? this.turned(y * this.width + x) : -1;
	}

	/**
	 * @param {HTMLElement} element
	 * @param {number[]} corner
	 */
	place(element, [x, y]) {
		element.style.translate = `${100 * x}% ${100 * y}%`;
	}

	/**
	 * @param {Pick<Frame, "board" | "marks" | "winningLines">} frame
	 * @param {Shape[]} shapes
	 * @param {number[]} numbered
	 */
	draw(frame, shapes = [], numbered = []) {
		this.#movePieces(frame.board);
		for (const [cell, { element }] of this.pieces) {
			element.classList.toggle("last", frame.marks.last?.includes(cell) ?? false);
			element.classList.toggle("numbered", numbered.includes(cell));
		}
		const centre = (/** @type {number} */ cell) => this.corner(cell).map((n) => n + 0.5);
		const rows = (frame.winningLines ?? []).map((cells) => cells.map(centre).join(" "));
		fill(
			this.overlay,
			...["halo", "winning"].flatMap((kind) => rows.map((points) => svg("polyline", { class: kind, points }))),
			...(frame.marks.star ?? []).map((cell) => star(centre(cell))),
			...(frame.marks.offered ?? []).map((cell, i) => offer(centre(cell), String.fromCharCode(97 + i))),
			...shapes.filter(({ cells }) => cells.length > 0).map(({ cells, brush, label }) => shape(cells.map(centre), brush, label)),
			...numbered.map((cell, i) => this.pieces.has(cell) && stoneNumber(centre(cell), i + 1, frame.board[cell])),
		);
	}

	/** @param {string} board */
	#movePieces(board) {
		const lifted = [...this.pieces].filter(([cell, { sign }]) => board[cell] !== sign);
		for (const [cell] of lifted) this.pieces.delete(cell);
		for (const [cell, sign] of [...board].entries()) {
			if (sign === "." || this.pieces.has(cell)) continue;
			const slid = this.about.style === "chequered" ? lifted.findIndex(([, old]) => old.sign === sign) : -1;
			const element = slid >= 0 ? lifted.splice(slid, 1)[0][1].element : this.pieceLayer.appendChild(piece(this.about.style, sign));
			this.pieces.set(cell, { sign, element });
		}
		for (const [, { element }] of lifted) element.remove();
		for (const [cell, { element }] of this.pieces) {
			if (!element.classList.contains("dragged")) this.place(element, this.corner(cell));
		}
	}
}

/**
 * @param {Picture} picture
 * @param {Shape[]} [shapes]
 */
export function thumbnail({ about, frame }, shapes = [], flipped = false) {
	const view = new BoardView(about);
	view.flipped = flipped;
	view.draw(frame, shapes);
	return html("div", { class: "thumbnail", "aria-hidden": "true" }, view.element);
}
