import { explain, get, post } from "./api.js";
import { enable, fill, html, say, setTitle } from "./dom.js";
import { Ending } from "./ending.js";
import { downloadLink, openGameMenu } from "./gamemenu.js";
import { endGesture } from "./gestures.js";
import { icon, tool } from "./icons.js";
import { MoveInput, matching, preview } from "./moveinput.js";
import { MoveList, moveBox } from "./movelist.js";
import { showsNumbers } from "./numbers.js";
import { Stage } from "./players.js";
import { sound } from "./sound.js";
import { TaskBox } from "./task.js";
import { watch } from "./watch.js";
import { t } from "./words.js";

/** @import {ActionRequest, Frame, Gesture, Move, State} from "./types.js" */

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
	/** @type {(Gesture & {text?: string, plies: number}) | undefined} picked or typed, with the length of the game that it was set in */
	#premove;
	#refusal = "";
	/** @type {number | undefined} when the connection was lost */
	#lostAt;
	#readAt = performance.now();
	#opening = html("p", { class: "opening" });
	#status = html("p", { class: "headline" });
	#detail = html("p", {});
	#task = new TaskBox((move) => this.#play(move));
	#rule = html("p", { class: "muted" });
	#warning = html("p", { class: "problem", role: "alert" });
	#rescue = html("div", { class: "pairs", hidden: true });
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
			(gesture) => this.#setPremove(gesture),
		);
		this.stage = new Stage(this.input.board, signal);
		this.list = new MoveList(state.about, (plies) => this.#lookAt(plies), signal);
		this.tools = {
			hint: tool("hint", t("tool.hint"), () => this.#act("hint")),
			undo: tool("undo", t("tool.undo"), () => this.#undo()),
			redo: tool("redo", t("tool.redo"), () => this.#act("redo")),
			pause: tool("pause", t("tool.pause"), () => this.#act(this.state.paused ? "unpause" : "pause")),
			flip: tool("flip", t("tool.flip"), () => this.stage.flip()),
			more: tool("more", t("tool.more"), () =>
				openGameMenu(
					this.state,
					this.plies,
					(action, body) => this.#act(action, body),
					() => this.#draw(),
				),
			),
		};
		this.ending = new Ending(signal);
		const panel = html(
			"section",
			{ class: "panel", "aria-label": t("game.name") },
			html("div", { class: "heading" }, html("h1", {}, state.title), this.#opening),
			html(
				"div",
				{ class: "talk" },
				html("div", { role: "status" }, this.#spoken, this.#status, this.#detail),
				this.#warning,
				this.#task.element,
				this.#rule,
				this.#rescue,
				this.ending.element,
			),
			this.list.element,
			html("div", { class: "tools" }, ...Object.values(this.tools)),
			html(
				"div",
				{ class: "steps" },
				moveBox(state.about, (text) => this.#play(text)),
				...this.list.buttons,
			),
		);
		setTitle(state.about.title);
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
		// A game that the server has opened anew does not know that it was paused.
		if (epochs > 0 && was.paused && state.canPause) this.#act("pause");
		const premove = this.#takePremove();
		this.#draw();
		if (premove) queueMicrotask(() => (premove.text ? this.#play(premove.text) : this.input.pick(premove)));
	}

	/** @param {Gesture & {text?: string}} premove */
	#setPremove(premove) {
		const plies = this.state.frames.length - (this.#preview ? 0 : 1);
		this.#premove = premove.text || premove.cells.length > 1 ? { ...premove, plies } : undefined;
		this.#takePremove();
		this.#draw();
	}

	/** Keeps the premove while it could still be played. Once it is the person's turn, returns it unless the board shows it to be illegal. */
	#takePremove() {
		const [{ frames, legal, premoves }, premove] = [this.state, this.#premove];
		if (!premove || this.#preview || (this.#isWaiting() && (premove.text || matching(premoves, premove).length > 0))) return undefined;
		this.#premove = undefined;
		const fits = premove.text ? legal : matching(legal, premove);
		return frames.length - 1 > premove.plies && fits.length > 0 ? premove : undefined;
	}

	/** Reports whether one person is playing, and the next move is the computer's. */
	#isWaiting() {
		const { people, result, legal } = this.state;
		return people[0] !== people[1] && result === "none" && (legal.length === 0 || this.#preview !== undefined);
	}

	/** @param {boolean} connected */
	setConnected(connected) {
		if (connected === (this.#lostAt === undefined)) return;
		this.#lostAt = connected ? undefined : performance.now();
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
		this.#lookAt(this.state.canPause ? this.plies : this.state.frames.length - 1, this.#refusal);
		return this.#refusal === "";
	}

	/** Undo can be pressed quickly again and again, but a double click on a finished game takes back only its end. */
	#undo() {
		if (this.state.result !== "none") endGesture();
		return this.#act("undo");
	}

	/**
	 * @param {string} text
	 * @param {Move} [move]
	 */
	async #play(text, move) {
		if (this.plies < this.state.frames.length - 1) {
			this.#lookAt(this.plies, t("game.earlier"));
			return false;
		}
		if (this.#isWaiting()) {
			this.#setPremove({ cells: [], text });
			return true;
		}
		if (move) {
			this.#preview = preview(this.state.frames[this.plies], move);
			this.#draw();
			sound(move.captures ? "capture" : "move");
		}
		return this.#act("move", { move: text, at: this.state.at });
	}

	#draw() {
		const { state, plies } = this;
		const [latest, over] = [plies === state.frames.length - 1, state.result !== "none"];
		const live = latest && !over && this.#lostAt === undefined;
		const legal = live && !this.#preview ? state.legal : [];
		if (!live || legal.length > 0) this.#premove = undefined;
		this.input.show((latest && this.#preview) || state.frames[plies], {
			legal,
			shapes: legal.length > 0 ? [{ cells: state.hint, brush: "green" }] : [],
			numbered: showsNumbers() ? state.stones : [],
			premove: this.#premove?.cells,
			premoves: live ? state.premoves : [],
			waitingSide: live && this.#isWaiting() ? state.people.indexOf(true) : undefined,
		});
		this.stage.show(state, plies, () => Math.max((this.#lostAt ?? performance.now()) - this.#readAt, 0));
		this.list.show(state.frames, plies);

		this.#task.show(live ? state : {});
		// A choice or a pass leaves no trace on the board, so the last move is then told in writing.
		const isTold = !over && plies > 0 && Boolean(state.rule || state.frames[plies].move?.cells.length === 0);
		const opener = plies === 0 && !over && !state.rule ? state.about.goal : "";
		this.#rule.hidden = plies > 0 || !state.rule;
		say(this.#rule, state.rule ?? "");
		say(this.#opening, state.sparring ?? state.opening);
		this.#spoken.classList.toggle("unseen", !latest || !isTold);
		const { move } = state.frames[plies];
		const after = move ? t("game.after", { Move: move.label }) : t("game.after_none");
		say(this.#spoken, latest ? state.said : after);
		say(this.#status, latest ? state.status : t("game.looking_back"));
		const detail = state.busy ? t("game.thinking") : state.aside || state.advice || opener;
		const typed = this.#premove?.text && t("game.premove", { Move: this.#premove.text });
		say(this.#detail, latest ? typed || detail : t("game.step_forward"));
		const isNewRefusal = this.#refusal !== "" && this.#refusal !== this.#warning.textContent;
		say(this.#warning, this.#refusal || state.warning);
		this.#detail.hidden = this.#refusal !== "";
		if (isNewRefusal) this.#warning.scrollIntoView({ block: "nearest" });
		if (this.#rescue.hidden !== !state.unsaved) fill(this.#rescue, downloadLink(state.id));
		this.#rescue.hidden = !state.unsaved;
		this.ending.show(state);
		this.#drawTools();
	}

	#drawTools() {
		const { state, tools } = this;
		const watching = !state.people.includes(true);
		for (const tool of [tools.hint, tools.undo, tools.redo]) tool.hidden = watching;
		tools.pause.hidden = !watching;
		const [name, label] = state.paused
			? /** @type {const} */ (["play", t("tool.play_on")])
			: /** @type {const} */ (["pause", t("tool.pause")]);
		if (tools.pause.textContent !== label) fill(tools.pause, icon(name), html("span", {}, label));
		enable(tools.pause, state.canPause);
		enable(tools.hint, state.legal.length > 0);
		enable(tools.undo, state.canUndo);
		enable(tools.redo, state.canRedo);
	}
}
