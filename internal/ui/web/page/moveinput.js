import { Board } from "./board.js";
import { button, html } from "./dom.js";
import { byRank, piece } from "./drawing.js";
import { openDialog } from "./notice.js";
import { t } from "./words.js";

/** @import {About, Frame, Gesture, Move, Shape} from "./types.js" */

/** A board that turns the cells which a person picks into one of the legal moves, or premoves, that it is given. */
export class MoveInput {
	/** @type {Move[]} */
	#legal = [];
	/** @type {(Gesture & {also?: number[]})[]} the legal moves, or while there is none the premoves */
	#gestures = [];
	/** @type {{dialog: HTMLDialogElement, cells: number[]} | undefined} */
	#question;

	/**
	 * @param {About} about
	 * @param {boolean} flipped
	 * @param {(text: string, move?: Move) => void} onMove without a move, the text is an attempt that the server will refuse with its reason
	 * @param {(gesture: Gesture) => void} [onPremove] gets what is picked while no move is legal
	 */
	constructor(about, flipped, onMove, onPremove) {
		this.about = about;
		this.onMove = onMove;
		this.onPremove = onPremove;
		this.board = new Board(about, flipped, (cells) => this.pick({ cells }));
	}

	/**
	 * @param {Frame} frame
	 * @param {{legal?: Move[], shapes?: Shape[], numbered?: number[], waitingSide?: number, premoves?: Gesture[], premove?: number[]}} offered
	 */
	show(frame, { legal = [], shapes, numbered, waitingSide, premoves = [], premove } = {}) {
		const waiting = legal.length === 0;
		this.#legal = legal;
		this.#gestures = waiting ? premoves : legal.filter(({ cells }) => cells.length > 0);
		const moves = this.#gestures.flatMap((move) => (move.also ? [move, { cells: move.also }] : move));
		if (this.#question && matching(this.#gestures, this.#question).length < 2) this.#question.dialog.close();
		this.board.show(frame, { moves, waiting, movable: waiting ? waitingSide : frame.turn, premove, shapes, numbered });
	}

	/** @param {Gesture} gesture */
	pick(gesture) {
		const [choices, [move]] = [matching(this.#gestures, gesture), matching(this.#legal, gesture)];
		if (choices.length > 1) this.#askWhichPiece(gesture.cells, choices);
		else if (this.#legal.length === 0) this.onPremove?.(gesture);
		else if (gesture.cells.length > 0) this.onMove(move?.move ?? gesture.cells.map((cell) => this.board.cells.name(cell)).join(""), move);
	}

	/**
	 * @param {number[]} cells
	 * @param {Gesture[]} choices
	 */
	#askWhichPiece(cells, choices) {
		const signs = choices.map(({ becomes }) => becomes ?? "").sort(byRank(this.about));
		const dialog = openDialog(t("board.promote"), (close) => {
			const choose = (/** @type {string} */ becomes) => () => {
				close();
				this.pick({ cells, becomes });
			};
			const buttons = signs.map((sign) => button({ "aria-label": this.about.pieces[sign] }, choose(sign), piece(this.about.style, sign)));
			return [html("div", { class: "promotions" }, ...buttons)];
		});
		this.#question = { dialog, cells };
	}
}

/**
 * Returns the moves that a gesture could mean.
 * @template {Gesture & {also?: number[]}} M
 * @param {M[]} moves
 * @param {Gesture} gesture
 */
export function matching(moves, { cells, becomes }) {
	return moves.filter((move) => [move.cells.join(), move.also?.join()].includes(cells.join()) && (!becomes || move.becomes === becomes));
}

/**
 * Returns what a legal move will look like, to show until the server has answered.
 * @param {Frame} frame
 * @param {Move} move
 * @returns {Frame}
 */
export function preview(frame, move) {
	const board = move.board ?? [...frame.board].with(move.cells[0], move.places ?? ".").join("");
	// An offer leaves the board as it is.
	if (board === frame.board) return { ...frame, move, marks: { ...frame.marks, offered: [...(frame.marks.offered ?? []), ...move.cells] } };
	return { ...frame, board, move, marks: { last: move.cells } };
}
