import { post } from "./api.js";
import { button, html, say } from "./dom.js";
import { complain } from "./notice.js";
import { t } from "./words.js";

/** @import {State} from "./types.js" */

/** What is offered once a game is over: its review, the same game again, and the level to try next. */
export class Ending {
	/** @type {State | undefined} */
	#state;
	#starting = false;
	#review = html("a", { class: "button primary" }, t("game.review"));
	#chances = html("a", { class: "button" }, t("game.chances"));
	#nextLevel = button({}, () => this.#rematch(this.#next()));
	element = html(
		"div",
		{ class: "ending" },
		this.#chances,
		this.#review,
		button({}, () => this.#rematch(), t("game.rematch")),
		this.#nextLevel,
	);

	/** @param {AbortSignal} signal */
	constructor(signal) {
		this.signal = signal;
	}

	/** @param {State} state */
	show(state) {
		this.#state = state;
		this.element.hidden = state.result === "none";
		this.#review.href = `#/review/${encodeURIComponent(state.id)}`;
		this.#review.hidden = state.frames.length === 1;
		this.#review.classList.toggle("primary", !state.sparring);
		this.#chances.href = `#/chances/${encodeURIComponent(state.id)}`;
		this.#chances.classList.toggle("primary", Boolean(state.sparring));
		this.#chances.hidden = this.#review.hidden || !state.sparring;
		this.#nextLevel.hidden = state.nextLevel === state.level && state.nextRating === state.rating;
		say(
			this.#nextLevel,
			state.nextRating ? t("game.try_rating", { Rating: state.nextRating }) : t("game.try_level", { Level: state.nextLevel }),
		);
	}

	#next() {
		return this.#state?.nextRating ? { rating: this.#state.nextRating } : { level: this.#state?.nextLevel };
	}

	/** @param {import("./types.js").ActionRequest} strength */
	async #rematch(strength = {}) {
		if (this.#starting || !this.#state) return;
		this.#starting = true;
		try {
			location.assign(`#/game/${(await post(`games/${encodeURIComponent(this.#state.id)}/rematch`, strength, this.signal)).id}`);
		} catch (error) {
			this.#starting = false;
			complain(error);
		}
	}
}
