import { explain, latestOnly, post, whenBack } from "./api.js";
import { button, fill, html, say } from "./dom.js";
import { exportChoices } from "./gamemenu.js";
import { iconButton } from "./icons.js";
import { showLines } from "./lines.js";
import { MoveInput } from "./moveinput.js";
import { MoveList, moveBox } from "./movelist.js";
import { complain, openDialog } from "./notice.js";
import { Stage } from "./players.js";
import { ReviewPanel } from "./review.js";
import { showTree } from "./tree.js";

/** @import {Shape, State, Study, StudyAction, StudyRequest} from "./types.js" */

/** @type {Record<string, {title: string, address: string}>} */
const panels = {
	review: { title: "Review", address: "review" },
	lines: { title: "Lines", address: "analyse" },
	tree: { title: "Tree", address: "tree" },
};

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {string} id
 * @param {string} plies empty for the last position
 * @param {string} panel
 */
async function showStudy(main, signal, id, plies, panel) {
	const ply = /^\d{1,9}$/.test(plies) ? Number(plies) : 1e9;
	/** @type {Study & {state: State}} */
	const study = await post(`games/${encodeURIComponent(id)}/study`, { cursor: { panel, ply } }, signal);
	new StudyPage(main, signal, study.state, study).draw();
}

/** The page for going through a game. It passes each action to the server, and draws the study that comes back. */
export class StudyPage {
	/** @type {Shape[]} those that the panel adds */
	#panelShapes = [];
	#searched = "";
	#waiting = 0;
	#queue = Promise.resolve(true);
	#addressTimer = 0;
	#content = html("div", { class: "content" });
	#notes = html("div", { class: "notes" });
	#sideLine = html("div", { class: "side-line" });
	#problem = html("p", { class: "problem", role: "alert" });

	/**
	 * @param {HTMLElement} main
	 * @param {AbortSignal} signal
	 * @param {State} state
	 * @param {Study} study
	 */
	constructor(main, signal, state, study) {
		this.signal = signal;
		this.state = state;
		this.study = study;
		this.nextSearch = latestOnly(signal);
		this.nextRetry = latestOnly(signal);
		const play = (/** @type {string} */ move) => this.act({ action: "move", move });
		this.input = new MoveInput(state.about, state.flipped, play);
		this.stage = new Stage(this.input.board, signal);
		this.list = new MoveList(
			(number) => this.act({ action: "goto", number }),
			signal,
			(number) => this.act({ action: "step", number }),
		);
		this.review = new ReviewPanel(this, signal);
		this.tabs = Object.entries(panels).map(([panel, { title }]) => button({}, () => this.act({ action: "panel", panel }), title));
		const tools = [iconButton("flip", "Flip the board", () => this.stage.flip()), iconButton("more", "More", () => this.#openMenu())];
		const panel = html(
			"section",
			{ class: "panel", "aria-label": "The coach" },
			html("h1", { class: "unseen" }, `${state.about.title}: review and analysis`),
			html("div", { class: "tabs" }, ...this.tabs, ...tools),
			this.#problem,
			this.#content,
			this.#notes,
			this.#sideLine,
			this.list.element,
			html("div", { class: "steps" }, moveBox(state.about, play), ...this.list.buttons),
		);
		document.title = `Review of ${state.about.title} · Plywood`;
		main.className = "table study";
		fill(main, this.stage.element, panel);
	}

	/**
	 * Sends an action once those before it have been answered, and says whether it was taken.
	 * @param {StudyAction} action
	 */
	act(action) {
		this.#waiting++;
		this.#drawBoard();
		this.#queue = this.#queue.then(async () => {
			/** @type {StudyRequest} */
			const request = { ...action, cursor: this.study.cursor, review: this.review.result?.id, at: this.state.at };
			let problem = "";
			try {
				this.study = await post(`games/${encodeURIComponent(this.state.id)}/study`, request, this.signal);
			} catch (error) {
				problem = explain(error);
				this.#redrawWhenBack(error);
			}
			this.#waiting--;
			say(this.#problem, problem);
			if (!this.signal.aborted) this.draw();
			return problem === "";
		});
		return this.#queue;
	}

	/** @param {unknown} error */
	#redrawWhenBack(error) {
		whenBack(error, () => this.act({}), this.nextRetry());
	}

	/** @param {Shape[]} shapes */
	point(shapes) {
		this.#panelShapes = shapes;
		this.#drawBoard();
	}

	draw() {
		const { cursor, state = this.state, sideLine } = this.study;
		this.state = { ...state, clocks: undefined };
		for (const tab of this.tabs) tab.ariaPressed = String(tab.textContent === panels[cursor.panel].title);
		this.#drawPanel();
		this.#drawBoard();
		this.#drawNotes();
		this.#drawSideLine();
		this.#rememberPlace();
		const frames = [...this.state.frames.slice(0, cursor.ply + 1), ...this.study.sideFrames];
		this.stage.show({ ...this.state, frames }, frames.length - 1);
		const judged = this.study.reviewed ? this.review.result?.moves : undefined;
		this.list.show(this.state.frames, cursor.ply, { judged, inSideLine: sideLine.length > 0 });
	}

	/** No move is offered while the position may be about to change. */
	#drawBoard() {
		const { frame, legal, shapes, numbered } = this.study;
		this.input.show(frame, { legal: this.#waiting > 0 ? [] : legal, shapes: [...shapes, ...this.#panelShapes], numbered });
	}

	/** Starts the panel's search again if its analysisRoot has changed. */
	#drawPanel() {
		const { cursor, analysisRoot, legal, status } = this.study;
		const wanted = JSON.stringify([cursor.panel, analysisRoot]);
		if (cursor.panel === "review") this.review.show(this.#content);
		if (wanted === this.#searched) return;
		[this.#searched, this.#panelShapes] = [wanted, []];
		const signal = this.nextSearch();
		if (cursor.panel === "review") return;
		if (legal.length === 0) {
			fill(this.#content, html("p", { class: "headline" }, status), html("p", {}, "Step back to see what else could have been played."));
			return;
		}
		(cursor.panel === "lines" ? showLines : showTree)(this, this.#content, analysisRoot, signal).catch((error) => {
			if (signal.aborted) return;
			this.#searched = "";
			say(this.#problem, explain(error));
			this.#redrawWhenBack(error);
		});
	}

	#drawNotes() {
		const { note, variations } = this.study;
		const choices = variations.map((label, number) => button({}, () => this.act({ action: "variation", number }), label));
		this.#notes.hidden = note === "" && choices.length === 0;
		fill(this.#notes, note !== "" && html("p", { tabindex: 0 }, note), choices.length > 0 && html("div", {}, "Also:", ...choices));
	}

	#drawSideLine() {
		const { cursor, sideLine } = this.study;
		const hadFocus = this.#sideLine.contains(document.activeElement);
		const moves = sideLine.map((label, i) =>
			button({ "aria-current": i + 1 === cursor.depth && "step" }, () => this.act({ action: "depth", number: i + 1 }), label),
		);
		this.#sideLine.hidden = moves.length === 0;
		fill(
			this.#sideLine,
			...moves,
			button({ class: "leave" }, () => this.act({ action: "back" }), "Back to the game"),
		);
		if (hadFocus) moves[Math.max(cursor.depth - 1, 0)]?.focus();
	}

	/** It waits, because browsers refuse to change the address as fast as a held key repeats. */
	#rememberPlace() {
		const { panel, ply } = this.study.cursor;
		const address = `#/${panels[panel].address}/${encodeURIComponent(this.state.id)}/${ply}`;
		clearTimeout(this.#addressTimer);
		this.#addressTimer = setTimeout(() => this.#content.isConnected && history.replaceState(null, "", address), 400);
	}

	#openMenu() {
		const { state } = this;
		const playOn = () => {
			document.querySelector("dialog")?.close();
			post(`games/${encodeURIComponent(state.id)}/open`, {}, this.signal)
				.then(({ id }) => location.assign(`#/game/${encodeURIComponent(id)}`))
				.catch(complain);
		};
		const onward = state.canResume && button({}, playOn, state.imported ? "Play on from the end" : "Back to playing");
		openDialog(
			"This game",
			(close) => [html("div", { class: "pairs" }, ...exportChoices(state, this.study.frame, close), this.review.downloadButton(), onward)],
			"Close",
		);
	}
}

/** @type {Record<string, (main: HTMLElement, signal: AbortSignal, id: string, plies: string) => unknown>} */
export const studyPages = {
	review: (...page) => showStudy(...page, "review"),
	analyse: (...page) => showStudy(...page, "lines"),
	tree: (...page) => showStudy(...page, "tree"),
};
