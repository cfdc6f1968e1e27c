import { BoardView } from "./boardview.js";
import { Cells } from "./cells.js";
import { sideOf } from "./drawing.js";
import { followPointer } from "./gestures.js";
import { notify } from "./notice.js";
import { t } from "./words.js";

/** @import {About, Frame, Shape} from "./types.js" */

/**
 * @typedef {object} Offered
 * @property {{cells: number[]}[]} [moves] those that can be made, each by its origin and destination or by its one cell
 * @property {boolean} [waiting] the moves are premoves
 * @property {number} [movable] the side whose pieces can be picked up
 * @property {number[]} [premove]
 * @property {Shape[]} [shapes]
 * @property {number[]} [numbered] the cells of a line's moves, in the order of play; one without a stone is passed over
 */

/** A finger misses cells that are narrower than this, in pixels. */
const fingerWidth = 32;

/** A board for mouse, touch and keyboard. It knows no rules: it is given destinations and shapes, and reports the cells that a person picks. */
export class Board {
	/** @type {Frame | undefined} */
	#frame;
	/** @type {Offered} */
	#offered = {};
	#selected = -1;
	#aimed = -1; // the cell that a second tap would confirm
	#hasAimed = false;

	/**
	 * @param {About} about
	 * @param {boolean} flipped
	 * @param {(cells: number[]) => void} onPick it gets no cells when the person starts again or cancels
	 */
	constructor(about, flipped, onPick) {
		this.view = new BoardView(about);
		this.view.flipped = flipped;
		this.cells = new Cells(this.view, (cell) => this.#touch(cell));
		this.element = this.view.element;
		this.onPick = onPick;
		this.slides = about.style === "chequered";
		this.#listen(this.cells.element);
	}

	/**
	 * @param {Frame} frame
	 * @param {Offered} offered
	 */
	show(frame, offered = {}) {
		if (frame.board !== this.#frame?.board || offered.waiting) this.#aimed = -1;
		[this.#frame, this.#offered] = [frame, offered];
		if (!this.#isMovable(this.#selected)) this.#selected = -1;
		this.#draw();
	}

	flip() {
		this.view.flipped = !this.view.flipped;
		this.cells.arrange();
		this.#draw();
	}

	#draw() {
		if (!this.#frame) return;
		const { moves = [], premove = [], waiting, shapes, numbered } = this.#offered;
		const target = moves.filter(({ cells }) => cells[0] === this.#selected).map(({ cells }) => cells[1]);
		/** @type {Record<string, number[]>} */
		const offers = waiting ? { pretarget: target } : { target, open: [...new Set(moves.map(({ cells }) => cells[0]))] };
		this.element.dataset.turn = String(this.#frame.turn);
		this.view.draw(this.#frame, shapes, numbered);
		this.cells.draw(this.#frame.board, { ...this.#frame.marks, selected: [this.#selected], aimed: [this.#aimed], premove, ...offers });
	}

	/** @param {number} cell */
	#isMovable(cell) {
		const sign = this.#frame?.board[cell] ?? ".";
		return this.slides && sign !== "." && sideOf(sign) === this.#offered.movable;
	}

	/**
	 * A click on another movable piece picks that one up, unless it is a destination. A drop always tries the move.
	 * @param {number} cell
	 */
	#touch(cell, dropped = false) {
		const from = this.#selected;
		const isDestination = this.#offered.moves?.some(({ cells }) => cells[0] === from && cells[1] === cell);
		const picksUp = !dropped && this.#isMovable(cell) && !isDestination;
		[this.#selected, this.#aimed] = [picksUp && cell !== from ? cell : -1, -1];
		if (!this.slides) this.onPick([cell]);
		else this.onPick(picksUp || from < 0 ? [] : [from, cell]);
		this.#draw();
	}

	/**
	 * On small cells the first tap only shows where the stone would go.
	 * @param {number} cell
	 */
	#tap(cell) {
		if (cell === this.#aimed) notify("");
		const isOpen = !this.#offered.waiting && this.#offered.moves?.some(({ cells }) => cells[0] === cell);
		if (!isOpen || cell === this.#aimed || this.cells.all[cell].offsetWidth >= fingerWidth) return this.#touch(cell);
		if (!this.#hasAimed) notify(t("board.tap_again"));
		[this.#aimed, this.#hasAimed] = [cell, true];
		this.#draw();
	}

	/** @param {HTMLElement} grid */
	#listen(grid) {
		let [handled, byFinger] = [false, false];
		grid.addEventListener("pointerdown", (event) => {
			const cell = this.cells.all.indexOf(/** @type {HTMLDivElement} */ (event.target));
			[handled, byFinger] = [this.slides, event.pointerType === "touch"];
			if (!this.slides || event.button !== 0 || cell < 0 || !event.isPrimary) return;
			const wasSelected = this.#selected === cell;
			if (!wasSelected) this.#touch(cell);
			if (this.#selected === cell) this.#drag(event, cell, wasSelected);
		});
		// Stones wait for the click, and so does a screen reader, which may send nothing else.
		grid.addEventListener("click", (event) => {
			const cell = this.cells.all.indexOf(/** @type {HTMLDivElement} */ (event.target));
			// The second half of a double click would be refused, since the first has taken the cell.
			const isRepeat = event.detail > 1 && this.#frame?.board[cell] !== ".";
			if (!handled && cell >= 0 && !isRepeat) {
				if (byFinger) this.#tap(cell);
				else this.#touch(cell);
			}
			[handled, byFinger] = [false, false];
		});
		// The focus stays off the board, so that the arrow keys go on stepping through the moves.
		grid.addEventListener("mousedown", (event) => {
			event.preventDefault();
			grid.closest("main")?.focus({ preventScroll: true });
		});
		const drop = () => {
			[this.#selected, this.#aimed] = [-1, -1];
			this.onPick([]);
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
		const move = (/** @type {PointerEvent} */ event) => {
			if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > 4) element.classList.add("dragged");
			if (element.classList.contains("dragged"))
				view.place(
					element,
					view.pointAt(event).map((n) => Math.min(Math.max(n - 0.5, -0.5), view.width - 0.5)),
				);
		};
		const end = (/** @type {PointerEvent} */ event) => {
			element.classList.remove("dragged");
			const to = event.type === "pointerup" ? view.cellAt(event) : -1;
			if (this.#selected === from && to >= 0 && (to !== from || wasSelected)) this.#touch(to, to !== from);
			else this.#draw();
		};
		followPointer(move, end);
	}
}
