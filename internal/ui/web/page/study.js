import { rememberAddress, tab } from "./address.js";
import { explain, latestOnly, post, whenBack } from "./api.js";
import { CommentBox } from "./commentbox.js";
import { button, enable, fill, html, isTyping, say, setTitle } from "./dom.js";
import { showEditor } from "./editor.js";
import { EvalBar } from "./evalbar.js";
import { showExplorer } from "./explorer.js";
import { iconButton } from "./icons.js";
import { showLines } from "./lines.js";
import { MoveInput, preview } from "./moveinput.js";
import { listenForKeys, moveBox, stepButtons } from "./movelist.js";
import { MoveTree } from "./movetree.js";
import { notify } from "./notice.js";
import { showsNumbers } from "./numbers.js";
import { Stage } from "./players.js";
import { ReviewPanel } from "./review.js";
import { Sketch } from "./sketch.js";
import { openMoveMenu, openStudyMenu } from "./studymenu.js";
import { StudyTools } from "./studytools.js";
import { TaskBox } from "./task.js";
import { showTree } from "./tree.js";
import { t } from "./words.js";

/** @import {Frame, Move, Outline, Shape, State, Study, StudyAction, StudyPlace, StudyRequest} from "./types.js" */

/** @type {Record<string, {title: () => string, address: string, show?: typeof showLines}>} */
const panels = {
	review: { title: () => t("tab.review"), address: "review" },
	lines: { title: () => t("tab.lines"), address: "analyse", show: showLines },
	tree: { title: () => t("tab.tree"), address: "tree", show: showTree },
	explorer: { title: () => t("tab.explorer"), address: "explore", show: showExplorer },
};

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {StudyPlace} place
 */
async function showStudy(main, signal, place) {
	new StudyPage(main, signal, place, await post("study", { ...place, tab }, signal)).draw();
}

/** @param {Study} study */
function addressOf({ id, cursor, address }) {
	return `#/${panels[cursor.panel].address}/${encodeURIComponent(id)}/${address}`;
}

/** The analysis board. It passes each action to the server, and draws the study that comes back. */
export class StudyPage {
	/** @type {Shape[]} those that the panel adds */
	#panelShapes = [];
	/** @type {Frame | undefined} the person's move, shown before the server has answered */
	#preview;
	#searched = "";
	#waiting = 0;
	#isLeaving = false;
	#queue = Promise.resolve(true);
	#content = html("div", { class: "content" });
	#problem = html("p", { class: "problem", role: "alert" });
	#task = new TaskBox((text) => this.act({ action: "move", text }));
	#found = html("p", { class: "attack", role: "status" });
	#spoken = html("p", { class: "unseen", role: "status" });

	/**
	 * @param {HTMLElement} main
	 * @param {AbortSignal} signal
	 * @param {StudyPlace} opened
	 * @param {Study & {outline: Outline}} study
	 */
	constructor(main, signal, opened, study) {
		this.signal = signal;
		this.opened = opened;
		/** An address names a place, which the review then does not leave for its own. */
		this.keepsPlace = Boolean(opened.address) && opened.panel === "review";
		/** @type {Study} */
		this.study = study;
		this.outline = study.outline;
		this.id = study.id || (opened.id ?? "");
		this.nextSearch = latestOnly(signal);
		this.nextRetry = latestOnly(signal);
		this.input = new MoveInput(study.about, study.outline.flipped, (text, move) => this.#play(text, move));
		this.stage = new Stage(this.input.board, signal);
		this.bar = new EvalBar(study.about);
		this.input.board.element.append(this.bar.element);
		this.tree = new MoveTree(
			study.about,
			async (path, withMenu) => (await this.act({ action: "node", path })) && withMenu && openMoveMenu(this),
		);
		this.review = new ReviewPanel(this, signal);
		this.comment = new CommentBox(this);
		this.sketch = new Sketch(this);
		this.tools = new StudyTools(this);
		this.steps = stepButtons(
			() => this.act({ action: "goto" }),
			(number) => this.act({ action: "step", number }),
			() => this.act({ action: "end" }),
			signal,
		);
		this.tabs = Object.entries(panels).map(([text, { title }]) => button({}, () => this.act({ action: "panel", text }), title()));
		this.#listen();
		setTitle(t("study.title", { Game: study.about.title }));
		main.className = "table study";
		fill(main, this.stage.element, this.#panel());
	}

	#panel() {
		const { about } = this.study;
		const corner = [iconButton("flip", t("study.flip"), () => this.flip()), iconButton("more", t("tool.more"), () => openStudyMenu(this))];
		const typed = (/** @type {string} */ text) => this.act({ action: "typed", text, seen: this.study.comment });
		return html(
			"section",
			{ class: "panel", "aria-label": t("study.coach") },
			html("h1", { class: "unseen" }, t("study.heading", { Game: about.title })),
			html("div", { class: "tabs" }, ...this.tabs, ...corner),
			this.#problem,
			this.#spoken,
			this.#found,
			this.#task.element,
			this.#content,
			this.tree.element,
			this.tools.notes,
			this.tools.sideLine,
			this.comment.element,
			this.sketch.element,
			this.tools.element,
			html("div", { class: "steps" }, moveBox(about, typed), ...this.steps),
		);
	}

	#listen() {
		const { signal } = this;
		const alternative = (/** @type {number} */ number) => () => this.act({ action: "alternative", number });
		listenForKeys({ ArrowUp: alternative(-1), ArrowDown: alternative(1) }, signal);
		const onPaste = (/** @type {ClipboardEvent} */ event) => {
			const text = event.clipboardData?.getData("text").trim();
			if (text && !isTyping(event) && !document.querySelector("dialog")) this.act({ action: "paste", text });
		};
		addEventListener("paste", onPaste, { signal });
		// The engine rests while nobody looks. On coming back, the page takes in what other tabs have saved.
		document.addEventListener("visibilitychange", () => (document.hidden ? this.#drawPanel() : this.act({})), { signal });
		addEventListener("focus", () => this.#refresh(), { signal });
		addEventListener("pagehide", () => this.#saveOnLeaving(), { signal });
		signal.addEventListener("abort", () => this.act({}));
	}

	/** It leaves the moves on offer, since the click that gave the window its focus may be the start of one. */
	#refresh() {
		this.#queue = this.#queue.then(() => this.#send({}));
	}

	#saveOnLeaving() {
		const unsaved = this.comment.unsaved();
		if (unsaved) navigator.sendBeacon("api/study", JSON.stringify({ ...this.place(), ...unsaved }));
	}

	/** @returns {StudyPlace} */
	place() {
		const tree = this.id ? { id: this.id } : { game: this.opened.game, position: this.opened.position };
		return { ...tree, tab, cursor: this.study.cursor, review: this.review.result?.id };
	}

	/**
	 * @param {string} text
	 * @param {Move} [move]
	 */
	#play(text, move) {
		this.#preview = move && preview(this.study.frame, move);
		return this.act({ action: "move", text });
	}

	/**
	 * Sends an action once those before it have been answered, and says whether it was taken.
	 * @param {StudyAction} action
	 */
	act(action) {
		const waits = Number(action.action !== undefined);
		this.#waiting += waits;
		this.drawBoard();
		this.#queue = this.#queue.then(() => this.#send(action, waits));
		return this.#queue;
	}

	/**
	 * A comment that is being typed is saved first, since it belongs to the move that the action may leave.
	 * @param {StudyAction} action
	 */
	async #send(action, waits = 0) {
		let problem = "";
		try {
			const unsaved = this.comment.unsaved();
			if (unsaved) {
				await this.#request(unsaved);
				this.comment.saved(unsaved);
			}
			if (action.action) this.comment.endEdit();
			if (action.action || (!unsaved && !this.signal.aborted)) await this.#request(action);
		} catch (error) {
			problem = explain(error);
			this.#redrawWhenBack(error);
		}
		this.#waiting -= waits;
		if (waits) this.#preview = undefined;
		say(this.#problem, problem || this.study.warning);
		if (!this.signal.aborted && !this.#isLeaving) this.draw();
		return problem === "";
	}

	/**
	 * An edit goes through even if the page is left meanwhile, so it takes no signal.
	 * @param {StudyAction} action
	 */
	async #request(action) {
		/** @type {StudyRequest} */
		const request = { ...this.place(), ...action, outline: this.outline.version };
		/** @type {Study} */
		const study = await post("study", request);
		if (!study.another) {
			[this.study, this.outline, this.id] = [study, study.outline ?? this.outline, study.id || this.id];
		} else if (!this.signal.aborted) {
			const unsaved = `#/board/${encodeURIComponent(study.about.id)}/${encodeURIComponent(study.analysisRoot.position ?? "")}`;
			const address = study.id ? addressOf(study) : unsaved;
			this.#isLeaving = location.hash !== address;
			addEventListener("hashchange", () => notify(study.remark ?? ""), { once: true });
			location.assign(address);
		}
	}

	/** Returns why the last action was refused, for a dialog to show in the page's place. */
	takeProblem() {
		const problem = this.#problem.textContent;
		say(this.#problem, "");
		return problem;
	}

	/** @param {unknown} error */
	#redrawWhenBack(error) {
		whenBack(error, () => this.act({}), this.nextRetry());
	}

	/** @param {Shape[]} shapes */
	point(shapes) {
		this.#panelShapes = shapes;
		this.drawBoard();
	}

	/** @param {"vcf" | "vct"} action */
	findAttack(action) {
		say(this.#found, t("common.searching"));
		return this.act({ action });
	}

	flip() {
		this.stage.flip();
		this.drawBoard();
	}

	/**
	 * Opens the comment box or the drawing tools, and closes the other. One that is open closes.
	 * @param {CommentBox | Sketch} [chosen]
	 */
	openTool(chosen) {
		for (const tool of [this.comment, this.sketch]) tool.setOpen(tool === chosen && !tool.isOpen);
		this.tools.show();
	}

	draw() {
		const { study, outline } = this;
		const { about, frame, captures, cursor, inSideLine, ply, plies } = study;
		for (const [i, name] of Object.keys(panels).entries()) this.tabs[i].ariaPressed = String(name === cursor.panel);
		this.#content.dataset.panel = cursor.panel;
		this.#drawPanel();
		this.drawBoard();
		for (const part of [this.comment, this.sketch, this.tools]) part.show();
		this.#task.show(cursor.panel === "review" ? {} : study);
		say(this.#found, study.found ?? "");
		this.tree.show(outline, study.current);
		for (const [i, step] of this.steps.entries()) enable(step, inSideLine || (i < 2 ? ply > 0 : ply < plies));
		// The strips beside the board count the captures in the frames that lead here.
		const frames = [...captures.map((move) => ({ ...frame, move })), { ...frame, move: undefined }];
		const [players, people] = study.exchanged
			? [outline.players.toReversed(), outline.people.toReversed()]
			: [outline.players, outline.people];
		const strips = { about, frames, players, people, result: "none", mover: study.mover };
		this.stage.show(/** @type {State} */ (strips), frames.length - 1);
		say(this.#spoken, `${study.move} ${study.status}`);
		if (study.warning && this.#problem.textContent === "") say(this.#problem, study.warning);
		if (study.id) rememberAddress(addressOf(study), this.signal);
	}

	/** No move is offered while the position may be about to change. */
	drawBoard() {
		const { frame, legal, shapes, stones } = this.study;
		const numbered = showsNumbers() ? stones : this.study.numbered;
		const drawn = this.#preview ? [] : [...this.#panelShapes, ...shapes, ...(this.sketch?.draft ?? [])];
		this.input.show(this.#preview ?? frame, { legal: this.#waiting > 0 ? [] : legal, shapes: drawn, numbered });
		this.bar.element.classList.toggle("flipped", this.input.board.view.flipped);
	}

	/** Starts the panel's search again if what it is about has changed. */
	#drawPanel() {
		const { cursor, analysisRoot, legal, status, lines, chance } = this.study;
		const { show } = panels[cursor.panel];
		const isLive = cursor.panel === "lines" && lines > 0 && legal.length > 0;
		const wanted = JSON.stringify([cursor.panel, analysisRoot, lines, cursor.scope, isLive && document.hidden]);
		if (!show) this.review.show(this.#content);
		if (!isLive) this.bar.show(chance);
		if (wanted === this.#searched) return;
		[this.#searched, this.#panelShapes] = [wanted, []];
		const signal = this.nextSearch();
		if (!show) return;
		if (legal.length === 0 && cursor.panel !== "explorer" && cursor.branchDepth === 0) {
			fill(this.#content, html("p", { class: "headline" }, status), html("p", {}, t("study.step_back")));
			return;
		}
		show(this, this.#content, analysisRoot, signal).catch((error) => {
			if (signal.aborted) return;
			this.#searched = "";
			say(this.#problem, explain(error));
			this.#redrawWhenBack(error);
		});
	}
}

/** @typedef {(main: HTMLElement, signal: AbortSignal, id: string, rest: string) => unknown} Page */

/** @type {(panel: string) => Page} */
const savedGame = (panel) => (main, signal, id, address) => showStudy(main, signal, { id, panel, address });

/** @type {Record<string, Page>} */
export const studyPages = {
	...Object.fromEntries(Object.entries(panels).map(([panel, { address }]) => [address, savedGame(panel)])),
	board: (main, signal, game, position) => showStudy(main, signal, { game, position: decodeURIComponent(position) }),
	setup: (main, signal, game, position) => showEditor(main, signal, { game, position: decodeURIComponent(position) }),
};
