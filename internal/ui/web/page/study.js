import { explain, get, latestOnly, post } from "./api.js";
import { Board } from "./board.js";
import { button, fill, html, say } from "./dom.js";
import { exportChoices } from "./gamemenu.js";
import { iconButton } from "./icons.js";
import { showLines } from "./lines.js";
import { MoveList, moveBox } from "./movelist.js";
import { complain, openDialog } from "./notice.js";
import { Stage } from "./players.js";
import { ReviewPanel } from "./review.js";
import { showTree } from "./tree.js";

/** @import {Frame, Move, Position, State} from "./types.js" */
/** @import {Pointer} from "./boardview.js" */
/** @typedef {"Review" | "Lines" | "Tree"} Tab */

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {string} id
 * @param {string} plies empty for the last position
 * @param {Tab} tab
 */
export async function showStudy(main, signal, id, plies, tab) {
	const study = new Study(main, signal, await get(`games/${encodeURIComponent(id)}`, signal));
	if (/^\d+$/.test(plies)) study.plies = Math.min(Number(plies), study.plies);
	study.open(tab);
}

const pageOf = { Review: "review", Lines: "analyse", Tree: "tree" };

/** The page for going through a game: its review, an analysis board, and the tree. */
export class Study {
	/** @type {Tab} */
	tab = "Review";
	/** @type {Frame[]} a line off the game, from the position after plies */
	aside = [];
	/** How much of that line is on the board. */
	taken = 0;
	/** @type {Move[]} */
	#legal = [];
	/** @type {Pointer[]} */
	#pointers = [];
	#addressTimer = 0;
	#content = html("div", { class: "content" });
	#detour = html("div", { class: "detour" });
	#problem = html("p", { class: "problem", role: "alert" });

	/**
	 * @param {HTMLElement} main
	 * @param {AbortSignal} signal
	 * @param {State} state
	 */
	constructor(main, signal, state) {
		this.state = { ...state, clocks: undefined };
		this.plies = state.frames.length - 1;
		this.nextPosition = latestOnly(signal);
		this.board = new Board(state.about, (text) => this.play(text));
		this.board.face(state.people);
		this.stage = new Stage(this.board, signal);
		this.list = new MoveList(
			(plies) => this.goTo(plies),
			signal,
			(by) => this.#step(by),
		);
		this.review = new ReviewPanel(this, signal);
		this.tabs = /** @type {Tab[]} */ (["Review", "Lines", "Tree"]).map((tab) => button({}, () => this.open(tab), tab));
		const playOn = () => {
			document.querySelector("dialog")?.close();
			post(`games/${encodeURIComponent(state.id)}/open`, {}, signal)
				.then(({ id }) => location.assign(`#/game/${encodeURIComponent(id)}`))
				.catch(complain);
		};
		const onward = () =>
			(!state.imported || ["", "as recorded"].includes(state.reason)) &&
			button({}, playOn, state.imported ? "Play on from the end" : "Back to playing");
		const more = () =>
			openDialog(
				"This game",
				(close) => [html("div", { class: "pairs" }, ...exportChoices(state, this.frame(), close), this.review.downloadButton(), onward())],
				"Close",
			);
		const panel = html(
			"section",
			{ class: "panel", "aria-label": "The coach" },
			html("h1", { class: "unseen" }, `${state.about.title}: review and analysis`),
			html(
				"div",
				{ class: "tabs" },
				...this.tabs,
				iconButton("flip", "Flip the board", () => this.stage.flip()),
				iconButton("more", "More", more),
			),
			this.#content,
			this.#problem,
			this.#detour,
			this.list.element,
			html(
				"div",
				{ class: "steps" },
				moveBox(state.about, (text) => this.play(text)),
				...this.list.buttons,
			),
		);
		document.title = `Review of ${state.about.title} · Plywood`;
		main.className = "table study";
		fill(main, this.stage.element, panel);
	}

	frame() {
		return this.aside[this.taken - 1] ?? this.state.frames[this.plies];
	}

	#place() {
		const frames = [...this.state.frames.slice(0, this.plies + 1), ...this.aside.slice(0, this.taken)];
		return { game: this.state.about.id, position: frames[0].position, moves: frames.slice(1).map(({ move }) => move?.move ?? "") };
	}

	/** @param {Tab} tab */
	open(tab) {
		this.tab = tab;
		for (const element of this.tabs) element.ariaPressed = String(element.textContent === tab);
		this.refresh();
	}

	/**
	 * @param {number} plies
	 * @param {Frame[]} aside
	 * @param {number} taken
	 */
	goTo(plies, aside = [], taken = aside.length) {
		[this.plies, this.aside, this.taken] = [Math.min(Math.max(plies, 0), this.state.frames.length - 1), aside, taken];
		this.refresh();
	}

	/** @param {number} by */
	#step(by) {
		if (this.aside.length === 0 || this.taken + by < 0) this.goTo(this.plies + by);
		else if (this.taken + by <= this.aside.length) this.goTo(this.plies, this.aside, this.taken + by);
	}

	/**
	 * Tries the person's own move.
	 * @param {string} move
	 */
	async play(move) {
		const [plies, kept] = [this.plies, this.aside.slice(0, this.taken)];
		try {
			/** @type {Position} */
			const { frame } = await post("position", { ...this.#place(), move });
			const followsTheGame = kept.length === 0 && frame.move?.move === this.state.frames[plies + 1]?.move?.move;
			[this.plies, this.aside, this.taken] = followsTheGame ? [plies + 1, [], 0] : [plies, [...kept, frame], kept.length + 1];
			this.open(this.tab === "Review" && !followsTheGame ? "Lines" : this.tab);
			return true;
		} catch (error) {
			say(this.#problem, explain(error));
			return false;
		}
	}

	/** @param {Pointer[]} pointers */
	point(pointers) {
		this.#pointers = pointers;
		this.board.show(this.frame(), { legal: this.#legal, pointers });
	}

	/**
	 * Takes up the game as a review has found it, which may have gone on since the page was opened.
	 * @param {State} state
	 */
	adopt(state) {
		if (state.at !== this.state.at) [this.plies, this.aside, this.taken] = [state.frames.length - 1, [], 0];
		this.state = { ...state, clocks: undefined };
	}

	/** @param {boolean} boardOnly leaves the panel as it is, for a step within what it shows */
	async refresh(boardOnly = false) {
		const [signal, place] = [this.nextPosition(), this.#place()];
		this.#legal = [];
		say(this.#problem, "");
		this.point([]);
		this.#drawDetour();
		this.#rememberPlace();
		if (this.tab === "Review") this.review.show(this.#content);
		this.stage.show(this.state, this.plies, 0);
		this.list.show(this.state.frames, this.plies, { judged: this.review.result?.moves, offTheGame: this.aside.length > 0 });
		try {
			/** @type {Position} */
			const { legal, status } = await post("position", place, signal);
			this.#legal = legal;
			this.point(this.#pointers);
			if (this.tab === "Review" || boardOnly) return;
			if (legal.length === 0)
				fill(this.#content, html("p", { class: "headline" }, status), html("p", {}, "Step back to see what else could have been played."));
			else await (this.tab === "Lines" ? showLines : showTree)(this, this.#content, place, signal);
		} catch (error) {
			if (!signal.aborted) say(this.#problem, explain(error));
		}
	}

	/** It waits, because browsers refuse to change the address as fast as a held key repeats. */
	#rememberPlace() {
		const address = `#/${pageOf[this.tab]}/${encodeURIComponent(this.state.id)}/${this.plies}`;
		clearTimeout(this.#addressTimer);
		this.#addressTimer = setTimeout(() => this.#content.isConnected && history.replaceState(null, "", address), 400);
	}

	#drawDetour() {
		const hadFocus = this.#detour.contains(document.activeElement);
		const moves = this.aside.map((frame, i) => {
			const before = this.aside[i - 1] ?? this.state.frames[this.plies];
			const number = before.turn === 0 ? `${before.number}. ` : i === 0 ? `${before.number}… ` : "";
			return button(
				{ "aria-current": i + 1 === this.taken && "step" },
				() => this.goTo(this.plies, this.aside, i + 1),
				`${number}${frame.move?.label}`,
			);
		});
		const leave = () => this.goTo(this.plies + Number(this.review.isShowing(this.aside)));
		this.#detour.hidden = moves.length === 0;
		fill(this.#detour, ...moves, button({ class: "leave" }, leave, "Back to the game"));
		if (hadFocus) moves[Math.max(this.taken - 1, 0)]?.focus();
	}
}
