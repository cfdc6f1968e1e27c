import { Board } from "./board.js";
import { button, html } from "./dom.js";
import { byRank, piece } from "./drawing.js";
import { openDialog } from "./notice.js";

/** @import {About, Frame, Move, Shape} from "./types.js" */

/** A board that turns the cells which a person picks into one of the legal moves that it is given. */
export class MoveInput {
	/** @type {Move[]} */
	#legal = [];
	#shown = "";
	/** @type {HTMLDialogElement | undefined} */
	#question;

	/**
	 * @param {About} about
	 * @param {boolean} flipped
	 * @param {(text: string, move?: Move) => void} onMove without a move, the text is an attempt that the server will refuse with its reason
	 * @param {(cells: number[]) => void} [onPremove] gets what is picked while no move is legal
	 */
	constructor(about, flipped, onMove, onPremove) {
		this.about = about;
		this.onMove = onMove;
		this.board = new Board(about, flipped, (cells) => (this.#legal.length > 0 ? this.#pick(cells) : onPremove?.(cells)));
	}

	/**
	 * @param {Frame} frame
	 * @param {{legal?: Move[], shapes?: Shape[], waitingSide?: number, premove?: number[]}} offered
	 */
	show(frame, { legal = [], shapes, waitingSide, premove } = {}) {
		if (frame.board !== this.#shown || legal.length === 0) this.#question?.close();
		[this.#legal, this.#shown] = [legal, frame.board];
		this.board.show(frame, { moves: legal, movable: legal.length > 0 ? frame.turn : waitingSide, premove, shapes });
	}

	/** @param {number[]} cells */
	#pick(cells) {
		const moves = movesThrough(this.about, this.#legal, cells);
		if (moves.length > 1) this.#askWhichPiece(moves);
		else if (cells.length > 0) this.onMove(moves[0]?.move ?? cells.map((cell) => this.board.cells.name(cell)).join(""), moves[0]);
	}

	/** @param {Move[]} moves */
	#askWhichPiece(moves) {
		this.#question = openDialog("Promote to", (close) => {
			const choices = moves.map((move) => {
				const choose = () => {
					close();
					this.onMove(move.move, move);
				};
				return button({ "aria-label": this.about.pieces[move.becomes ?? ""] }, choose, piece(this.about.style, move.becomes ?? ""));
			});
			return [html("div", { class: "promotions" }, ...choices)];
		});
	}
}

/**
 * Returns the moves with those cells, the one that makes the most valuable piece first.
 * @param {About} about
 * @param {Move[]} legal
 * @param {number[]} cells
 */
export function movesThrough(about, legal, cells) {
	return legal.filter((move) => move.cells.join() === cells.join()).sort((a, b) => byRank(about)(a.becomes ?? "", b.becomes ?? ""));
}

/**
 * Returns what a legal move will look like, to show until the server has answered.
 * @param {Frame} frame
 * @param {Move} move
 * @returns {Frame}
 */
export function preview(frame, move) {
	const board = move.board ?? [...frame.board].with(move.cells[0], move.places ?? ".").join("");
	return { ...frame, board, move, marks: { last: move.cells } };
}
