import { fill, html, say } from "./dom.js";
import { byRank, piece, sideOf } from "./drawing.js";
import { commas, t } from "./words.js";

/** @import {State} from "./types.js" */

/** @param {number} milliseconds */
function clockText(milliseconds) {
	const seconds = Math.floor(milliseconds / 1000);
	const two = (/** @type {number} */ n) => String(Math.floor(n) % 60).padStart(2, "0");
	if (seconds >= 3600) return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
	return `${Math.floor(seconds / 60)}:${two(seconds)}${seconds < 10 ? `.${Math.floor(milliseconds / 100) % 10}` : ""}`;
}

/** The strip above or below the board: a player's name, captures and clock. */
export class PlayerStrip {
	#who = html("div", { class: "who" });
	#clock = html("div", { class: "clock", role: "timer" });
	/** @type {import("./types.js").Clock | undefined} */
	#reading;
	#elapsed = () => 0;

	/**
	 * @param {"near" | "far"} place
	 * @param {AbortSignal} signal
	 */
	constructor(place, signal) {
		this.element = html("div", { class: `player ${place}` }, this.#who, this.#clock);
		const timer = setInterval(() => this.#tick(), 100);
		signal.addEventListener("abort", () => clearInterval(timer));
	}

	/**
	 * @param {State} state
	 * @param {number} side
	 * @param {number} plies
	 * @param {() => number} elapsed the milliseconds that a clock has run since the state came
	 */
	show({ about, frames, players, clocks, result, mover }, side, plies, elapsed) {
		const taken = frames
			.slice(0, plies + 1)
			.flatMap(({ move }) => (move?.captures && sideOf(move.captures) !== side ? move.captures : []))
			.sort(byRank(about));
		const lead = frames[plies].lead * (side === 0 ? 1 : -1);
		const spoken = t("board.taken", { Pieces: commas(taken.map((sign) => about.pieces[sign])) });
		fill(
			this.#who,
			frames.at(-1)?.unsettled
				? html("span", { class: "token unsettled", role: "img", "aria-label": t("board.no_colour") }, "?")
				: html("span", { class: "token", role: "img", "aria-label": about.sides[side] }, piece(about.style, about.emblems[side])),
			html("bdi", { class: "name" }, players[side]),
			taken.length > 0 &&
				html(
					"span",
					{ class: "captured", role: "img", "aria-label": spoken },
					...taken.map((sign) => html("span", {}, piece(about.style, sign))),
				),
			lead > 0 && html("span", { class: "lead" }, `+${lead}`),
		);
		this.element.classList.toggle("active", result === "none" && mover === side);
		[this.#reading, this.#elapsed] = [clocks?.[side], elapsed];
		this.#clock.hidden = !clocks;
		this.#clock.ariaLabel = t("board.clock", { Side: about.sides[side] });
		this.#tick();
	}

	#tick() {
		if (!this.#reading) return;
		const left = Math.max(this.#reading.left - (this.#reading.ticking ? this.#elapsed() : 0), 0);
		say(this.#clock, clockText(left));
		this.#clock.classList.toggle("low", left < 10000);
	}
}

/** The board between its two players. */
export class Stage {
	/** @type {Parameters<Stage["show"]> | undefined} */
	#shown;

	/**
	 * @param {import("./board.js").Board} board
	 * @param {AbortSignal} signal
	 */
	constructor(board, signal) {
		this.board = board;
		this.far = new PlayerStrip("far", signal);
		this.near = new PlayerStrip("near", signal);
		this.element = html("div", { class: "stage" }, this.far.element, html("div", { class: "stand" }, board.element), this.near.element);
	}

	/**
	 * @param {State} state
	 * @param {number} plies
	 * @param {() => number} elapsed
	 */
	show(state, plies, elapsed = () => 0) {
		this.#shown = [state, plies, elapsed];
		const near = Number(this.board.slides ? this.board.view.flipped : state.people[1] && !state.people[0]);
		this.near.show(state, near, plies, elapsed);
		this.far.show(state, 1 - near, plies, elapsed);
	}

	flip() {
		this.board.flip();
		if (this.#shown) this.show(...this.#shown);
	}
}
