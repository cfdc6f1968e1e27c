import { BoardView } from "./boardview.js";
import { Cells } from "./cells.js";
import { button, html } from "./dom.js";
import { piece, sideOf } from "./drawing.js";
import { openDialog } from "./notice.js";

/** @import {About, Frame, Move} from "./types.js" */
/** @typedef {{legal?: Move[], pointers?: import("./boardview.js").Pointer[], waitingSide?: number}} Offered */

/** @param {Frame} frame */
function plyOf({ number, turn }) {
	return 2 * number + turn;
}

/** A board that takes moves by mouse, touch and keyboard. It knows no rules, only the legal moves that it is given. */
export class Board {
	/** @type {Frame | undefined} */
	#frame;
	/** @type {Offered} */
	#offered = {};
	#selected = -1;
	/** @type {number[]} */
	#premove = [];
	#premovePly = 0;
	/** @type {HTMLDialogElement | undefined} */
	#question;

	/**
	 * @param {About} about
	 * @param {(text: string, move?: Move) => void} onMove without a move, the text is an attempt that the server will refuse with its reason
	 */
	constructor(about, onMove) {
		this.view = new BoardView(about);
		this.cells = new Cells(this.view, (cell) => this.#touch(cell));
		this.element = this.view.element;
		this.onMove = onMove;
		this.slides = about.style === "chequered";
		this.#listen(this.cells.element);
	}

	/**
	 * A waiting side may set a premove, which is played after the next move, if it is legal then.
	 * @param {Frame} frame
	 * @param {Offered} offered
	 */
	show(frame, offered = {}) {
		if (frame.board !== this.#frame?.board || !offered.legal?.length) this.#question?.close();
		[this.#frame, this.#offered] = [frame, offered];
		if (!this.#isOwn(this.#selected)) this.#selected = -1;
		const premoves = this.#premove.length > 0 && plyOf(frame) === this.#premovePly ? this.#through(this.#premove) : [];
		if (offered.waitingSide === undefined) this.#premove = [];
		this.#draw();
		const premove = premoves.find((move) => move.becomes?.toLowerCase() === "q") ?? premoves[0];
		if (premove) queueMicrotask(() => this.onMove(premove.move, premove));
	}

	flip() {
		this.view.flipped = !this.view.flipped;
		this.cells.arrange();
		this.#draw();
	}

	/** @param {boolean[]} people */
	face(people) {
		if (this.slides && people[1] && !people[0]) this.flip();
	}

	#draw() {
		if (!this.#frame) return;
		const target = this.#selected < 0 ? [] : this.#through([this.#selected]).map((move) => move.cells[1]);
		const open = [...new Set(this.#offered.legal?.map((move) => move.cells[0]))];
		this.element.dataset.turn = String(this.#frame.turn);
		this.view.draw(this.#frame, this.#offered.pointers);
		this.cells.draw(this.#frame.board, { ...this.#frame.marks, selected: [this.#selected], premove: this.#premove, target, open });
	}

	/** @param {number[]} cells */
	#through(cells) {
		return (this.#offered.legal ?? []).filter((move) => cells.every((cell, i) => move.cells[i] === cell));
	}

	/** @param {number} cell */
	#isOwn(cell) {
		const sign = this.#frame?.board[cell] ?? ".";
		return this.slides && sign !== "." && sideOf(sign) === (this.#offered.legal?.length ? this.#frame?.turn : this.#offered.waitingSide);
	}

	/**
	 * A piece that is dropped on a friend tries that move, which may be castling or a premoved recapture.
	 * @param {number} cell
	 */
	#touch(cell, dropped = false) {
		const from = this.#selected;
		[this.#selected, this.#premove] = [-1, []];
		if (!this.slides) this.#attempt([cell]);
		else if (!dropped && this.#isOwn(cell) && this.#through([from, cell]).length === 0) this.#selected = cell === from ? -1 : cell;
		else if (from >= 0) this.#attempt([from, cell]);
		this.#draw();
	}

	/** @param {number[]} cells */
	#attempt(cells) {
		const moves = this.#through(cells);
		if (moves.length > 1) this.#askPromotion(moves);
		else if (moves.length === 1) this.onMove(moves[0].move, moves[0]);
		else if (this.#offered.legal?.length) this.onMove(cells.map((cell) => this.cells.name(cell)).join(""));
		else if (this.slides && this.#frame) [this.#premove, this.#premovePly] = [cells, plyOf(this.#frame) + 1];
	}

	/** @param {Move[]} moves */
	#askPromotion(moves) {
		const rank = (/** @type {Move} */ move) => "qrbn".indexOf(move.becomes?.toLowerCase() ?? "");
		this.#question = openDialog("Promote to", (close) => {
			const choices = moves
				.toSorted((a, b) => rank(a) - rank(b))
				.map((move) => {
					const choose = () => {
						close();
						this.onMove(move.move, move);
					};
					return button({ "aria-label": this.view.about.pieces[move.becomes ?? ""] }, choose, piece("chequered", move.becomes ?? ""));
				});
			return [html("div", { class: "promotions" }, ...choices)];
		});
	}

	/** @param {HTMLElement} grid */
	#listen(grid) {
		let handled = false;
		grid.addEventListener("pointerdown", (event) => {
			const cell = this.cells.all.indexOf(/** @type {HTMLDivElement} */ (event.target));
			handled = this.slides;
			if (!this.slides || event.button !== 0 || cell < 0 || !event.isPrimary) return;
			const wasSelected = this.#selected === cell;
			if (!wasSelected) this.#touch(cell);
			if (this.#selected === cell) this.#drag(event, cell, wasSelected);
		});
		// Stones wait for the click, and so does a screen reader, which may send nothing else.
		grid.addEventListener("click", (event) => {
			const cell = this.cells.all.indexOf(/** @type {HTMLDivElement} */ (event.target));
			if (!handled && cell >= 0) this.#touch(cell);
			handled = false;
		});
		// The focus stays off the board, so that the arrow keys go on stepping through the moves.
		grid.addEventListener("mousedown", (event) => {
			event.preventDefault();
			grid.closest("main")?.focus({ preventScroll: true });
		});
		const drop = () => {
			[this.#selected, this.#premove] = [-1, []];
			this.#draw();
		};
		const onKey = (/** @type {KeyboardEvent} */ event) => {
			if (!grid.isConnected) removeEventListener("keydown", onKey);
			else if (event.key === "Escape") drop();
		};
		addEventListener("keydown", onKey);
		grid.addEventListener("contextmenu", (event) => {
			event.preventDefault();
			drop();
		});
	}

	/**
	 * @param {PointerEvent} start
	 * @param {number} from
	 * @param {boolean} wasSelected
	 */
	#drag(start, from, wasSelected) {
		const { view } = this;
		const element = view.pieces.get(from)?.element;
		if (!element) return;
		const dragging = new AbortController();
		const pointAt = (/** @type {PointerEvent} */ { clientX, clientY }) => {
			const box = view.field.getBoundingClientRect();
			return [((clientX - box.left) / box.width) * view.width, ((clientY - box.top) / box.height) * view.height];
		};
		const move = (/** @type {PointerEvent} */ event) => {
			if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > 4) element.classList.add("dragged");
			if (element.classList.contains("dragged"))
				view.place(
					element,
					pointAt(event).map((n) => Math.min(Math.max(n - 0.5, -0.5), view.width - 0.5)),
				);
		};
		const end = (/** @type {PointerEvent} */ event) => {
			dragging.abort();
			element.classList.remove("dragged");
			const [x, y] = pointAt(event).map(Math.floor);
			const to = event.type === "pointerup" && x >= 0 && x < view.width && y >= 0 && y < view.height ? view.turned(y * view.width + x) : -1;
			if (this.#selected === from && to >= 0 && (to !== from || wasSelected)) this.#touch(to, to !== from);
			else this.#draw();
		};
		addEventListener("pointermove", move, { signal: dragging.signal });
		addEventListener("pointerup", end, { signal: dragging.signal });
		addEventListener("pointercancel", end, { signal: dragging.signal });
	}
}

/**
 * Returns what a legal move will look like, to show until the server has answered.
 * @param {Frame} frame
 * @param {Move} move
 * @returns {Frame}
 */
export function foresee(frame, move) {
	const board = move.board ?? [...frame.board].with(move.cells[0], "xo"[frame.turn]).join("");
	return { ...frame, board, move, turn: 1 - frame.turn, number: frame.number + frame.turn, marks: { last: move.cells } };
}
