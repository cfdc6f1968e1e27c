import { explain, get, post } from "./api.js";
import { button, enable, fill, html, say } from "./dom.js";
import { openGameMenu } from "./gamemenu.js";
import { tool } from "./icons.js";
import { MoveInput, movesThrough, preview } from "./moveinput.js";
import { MoveList, moveBox } from "./movelist.js";
import { complain } from "./notice.js";
import { Stage } from "./players.js";
import { sound } from "./sound.js";
import { watch } from "./watch.js";

/** @import {ActionRequest, Frame, Move, State} from "./types.js" */

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function showGame(main, signal, id) {
	const page = new GamePage(main, signal, await get(`games/${encodeURIComponent(id)}`, signal));
	watch(
		id,
		signal,
		(state) => page.receive(state),
		(connected) => page.setConnected(connected),
	);
}

/** The page of a game in progress. */
class GamePage {
	/** @type {Frame | undefined} the person's move, shown before the server has answered */
	#preview;
	/** @type {{cells: number[], plies: number} | undefined} with the length of the game that it was set in */
	#premove;
	#refusal = "";
	#connected = true;
	#readAt = performance.now();
	#opening = html("p", { class: "opening" });
	#status = html("p", { class: "headline" });
	#detail = html("p", {});
	#warning = html("p", { class: "problem", role: "alert" });
	#spoken = html("p", { class: "unseen" });

	/**
	 * @param {HTMLElement} main
	 * @param {AbortSignal} signal
	 * @param {State} state
	 */
	constructor(main, signal, state) {
		this.state = state;
		this.signal = signal;
		this.plies = state.frames.length - 1;
		this.input = new MoveInput(
			state.about,
			state.flipped,
			(text, move) => this.#play(text, move),
			(cells) => this.#setPremove(cells),
		);
		this.stage = new Stage(this.input.board, signal);
		this.list = new MoveList((plies) => this.#lookAt(plies), signal);
		this.tools = {
			hint: tool("hint", "Hint", () => this.#act("hint")),
			undo: tool("undo", "Undo", () => this.#act("undo")),
			redo: tool("redo", "Redo", () => this.#act("redo")),
			flip: tool("flip", "Flip", () => this.stage.flip()),
			more: tool("more", "More", () => openGameMenu(this.state, this.plies, (action, body) => this.#act(action, body))),
		};
		this.rematch = button({}, () => this.#startRematch());
		this.review = html("a", { class: "button primary" }, "Review the game");
		this.ending = html("div", { class: "ending" }, this.review, this.rematch);
		const panel = html(
			"section",
			{ class: "panel", "aria-label": "The game" },
			html("div", { class: "heading" }, html("h1", {}, state.about.title), this.#opening),
			html("div", { class: "talk" }, html("div", { role: "status" }, this.#spoken, this.#status, this.#detail), this.#warning, this.ending),
			html("div", { class: "tools" }, ...Object.values(this.tools)),
			this.list.element,
			html(
				"div",
				{ class: "steps" },
				moveBox(state.about, (text) => this.#play(text)),
				...this.list.buttons,
			),
		);
		document.title = `${state.about.title} · Plywood`;
		main.className = "table";
		fill(main, this.stage.element, panel);
		this.#draw();
	}

	/** @param {State} state */
	receive(state) {
		const was = this.state;
		const [epochs, serials] = state.version.map((n, i) => n - was.version[i]);
		if ((epochs || serials) <= 0 || this.signal.aborted) return;
		[this.state, this.#readAt] = [state, performance.now()];
		if (state.at !== was.at || state.result !== was.result) {
			if (state.result !== "none") sound("end");
			else if (!this.#preview) sound(state.frames.at(-1)?.move?.captures ? "capture" : "move");
			// Whoever only watches may look back in peace.
			const stays = !state.people.includes(true) && this.plies < was.frames.length - 1;
			[this.plies, this.#preview, this.#refusal] = [stays ? this.plies : state.frames.length - 1, undefined, ""];
		}
		if (state.id !== was.id) history.replaceState(null, "", `#/game/${encodeURIComponent(state.id)}`);
		const premove = this.#takePremove();
		this.#draw();
		if (premove) queueMicrotask(() => this.#play(premove.move, premove));
	}

	/** @param {number[]} cells */
	#setPremove(cells) {
		this.#premove = cells.length > 1 ? { cells, plies: this.state.frames.length - (this.#preview ? 0 : 1) } : undefined;
		this.#takePremove();
		this.#draw();
	}

	/** Keeps the premove while the server offers it. Once it is the person's turn, returns its move if that is legal. */
	#takePremove() {
		const [{ about, frames, legal, premoves }, premove] = [this.state, this.#premove];
		if (!premove || this.#preview || premoves.some((cells) => cells.join() === premove.cells.join())) return undefined;
		this.#premove = undefined;
		return frames.length - 1 > premove.plies ? movesThrough(about, legal, premove.cells).at(0) : undefined;
	}

	/** @param {boolean} connected */
	setConnected(connected) {
		if (connected === this.#connected) return;
		this.#connected = connected;
		this.#refusal = "";
		this.#draw();
	}

	/** @param {number} plies */
	#lookAt(plies, refusal = "") {
		[this.plies, this.#refusal] = [plies, refusal];
		this.#draw();
	}

	/**
	 * @param {string} action
	 * @param {ActionRequest} body
	 */
	async #act(action, body = {}) {
		this.#refusal = "";
		try {
			this.receive(await post(`games/${encodeURIComponent(this.state.id)}/${action}`, body));
		} catch (error) {
			[this.#refusal, this.#preview] = [explain(error), undefined];
		}
		this.#lookAt(this.state.frames.length - 1, this.#refusal);
		return this.#refusal === "";
	}

	/**
	 * @param {string} text
	 * @param {Move} [move]
	 */
	async #play(text, move) {
		if (this.plies < this.state.frames.length - 1) {
			this.#lookAt(this.plies, "That would be a move in an earlier position.");
			return false;
		}
		if (move) {
			this.#preview = preview(this.state.frames[this.plies], move);
			this.#draw();
			sound(move.captures ? "capture" : "move");
		}
		return this.#act("move", { move: text, at: this.state.at });
	}

	#startRematch() {
		enable(this.rematch, false);
		post(`games/${encodeURIComponent(this.state.id)}/rematch`, { level: this.state.nextLevel }, this.signal)
			.then((state) => location.assign(`#/game/${state.id}`))
			.catch((error) => {
				complain(error);
				enable(this.rematch, true);
			});
	}

	#draw() {
		const { state, plies } = this;
		const [latest, over] = [plies === state.frames.length - 1, state.result !== "none"];
		const live = latest && !over && this.#connected;
		const legal = live && !this.#preview ? state.legal : [];
		if (!live || legal.length > 0) this.#premove = undefined;
		this.input.show((latest && this.#preview) || state.frames[plies], {
			legal,
			shapes: legal.length > 0 ? [{ cells: state.hint, brush: "green" }] : [],
			premove: this.#premove?.cells,
			waitingSide: live && legal.length === 0 && state.people[0] !== state.people[1] ? state.people.indexOf(true) : undefined,
		});
		this.stage.show(state, plies, this.#readAt);
		this.list.show(state.frames, plies);

		const opener = plies === 0 && !over ? state.about.goal : "";
		say(this.#opening, state.opening);
		say(this.#spoken, latest ? state.said : `After ${state.frames[plies].move?.label ?? "no move"}.`);
		say(this.#status, latest ? state.status : "You are looking back.");
		say(
			this.#detail,
			latest ? (state.busy ? "Thinking…" : state.aside || state.advice || opener) : "Step forward to the last move to play on.",
		);
		say(this.#warning, this.#refusal || state.warning);
		say(this.rematch, state.nextLevel === state.level ? "Rematch" : `Rematch at level ${state.nextLevel}`);
		this.review.href = `#/review/${encodeURIComponent(state.id)}`;
		this.review.hidden = state.frames.length === 1;
		this.ending.hidden = !over;
		enable(this.tools.hint, state.legal.length > 0);
		enable(this.tools.undo, state.canUndo);
		enable(this.tools.redo, state.canRedo);
	}
}
