import { rememberAddress } from "./address.js";
import { explain, latestOnly, post, whenBack } from "./api.js";
import { Cues } from "./cues.js";
import { button, fill, html, say, setTitle } from "./dom.js";
import { endGesture } from "./gestures.js";
import { icon, tool } from "./icons.js";
import { MoveInput, preview } from "./moveinput.js";
import { moveBox } from "./movelist.js";
import { problemList } from "./saved.js";
import { sound } from "./sound.js";
import { t } from "./words.js";

/** @import {Exercise, Frame, Move, Practice, PracticeRequest, Round} from "./types.js" */
/** @typedef {NonNullable<PracticeRequest["action"]>} Action */

/** The time between two moves that are played through, and for which a lesson's result stays, in milliseconds. */
const [movePause, resultPause] = [600, 1300];

/** @param {Round} round */
export function addressOf({ kind, lesson = "", at = 0, game = "", motif = "" }) {
	const parts = kind === "lesson" ? [kind, lesson, at > 0 ? at + 1 : ""] : [kind ?? "drill", game, motif];
	return `#/${parts.map(encodeURIComponent).join("/")}`.replace(/\/+$/, "");
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {Practice} practice
 */
function showPractice(main, signal, practice) {
	setTitle(practice.title);
	if (practice.round.kind === "lesson") rememberAddress(addressOf(practice.round), signal);
	if (practice.exercise) {
		new ExercisePage(main, signal, practice, practice.exercise).begin();
		return;
	}
	const { kind, game = "", motif } = practice.round;
	const again = async () => showPractice(main, signal, await post("practice", { round: practice.round }, signal));
	const [href, label] = motif ? [`#/insights/${encodeURIComponent(game)}`, t("learn.to_insights")] : ["#/games", t("learn.pick_game")];
	const onward = practice.offers.includes("next")
		? button({ class: "primary" }, again, t("saved.go_on"))
		: html("a", { class: "button primary", href }, label);
	const back = html("a", { href: "#/learn" }, t("learn.to_lessons"));
	main.className = "sheet";
	fill(
		main,
		html("div", { class: "empty" }, html("h1", {}, practice.title), html("p", {}, practice.rest), !kind && onward, back),
		problemList(practice.problems),
	);
}

/** One drill, puzzle or step of a lesson. It passes each action to the server, and plays through the moves that come back. */
class ExercisePage {
	#busy = false;
	/** Set while a refutation stays on the board. */
	#refuted = false;
	#feedback = html("p", { class: "feedback", role: "status" });
	#problem = html("p", { class: "problem", role: "alert" });
	#place = html("p", { class: "opening" });
	#source = html("a", { class: "button" }, t("learn.see_game"));
	#retry = button({ class: "primary" }, () => this.#draw(), t("learn.try_again"));
	#next = button({ class: "primary onward" }, () => this.#goOn("next"), t("learn.next"), icon("play"));
	/** @type {Partial<Record<Action, HTMLElement>>} */
	#tools = {
		hint: tool("hint", t("tool.hint"), () => this.#ask("hint")),
		answer: tool("eye", t("tool.answer"), () => this.#ask("answer")),
		values: tool("grid", t("tool.colours"), () => this.#ask("values")),
		again: tool("undo", t("tool.again"), () => this.#ask("again")),
		remove: tool("bin", t("tool.remove"), () => this.#goOn("remove")),
		next: tool("last", t("tool.skip"), () => this.#goOn("next")),
	};

	/**
	 * @param {HTMLElement} main
	 * @param {AbortSignal} signal
	 * @param {Practice} practice
	 * @param {Exercise} exercise
	 */
	constructor(main, signal, practice, exercise) {
		const { about, flipped, task } = exercise;
		this.main = main;
		this.signal = signal;
		this.practice = practice;
		this.exercise = exercise;
		this.isLesson = practice.round.kind === "lesson";
		this.nextPause = latestOnly(signal);
		this.input = new MoveInput(about, flipped, (text, move) => this.#ask("move", text, move));
		this.cues = new Cues(this.input.board, () => this.#goOn("next"));
		this.input.board.element.addEventListener("pointerdown", () => this.#refuted && this.#draw());
		const panel = html(
			"section",
			{ class: "panel short", "aria-label": t("learn.task") },
			html("div", { class: "heading" }, html("h1", {}, practice.title), this.isLesson ? this.#dots() : this.#place),
			html(
				"div",
				{ class: "content" },
				html("p", { class: "task" }, task),
				this.#feedback,
				this.#problem,
				html("div", { class: "ending" }, this.#retry, this.#next, this.#source),
				problemList(practice.problems),
			),
			html("div", { class: "tools" }, ...Object.values(this.#tools)),
			html(
				"div",
				{ class: "steps" },
				moveBox(about, (text) => this.#ask("move", text)),
			),
		);
		main.className = `table exercise ${this.isLesson ? "lesson" : ""}`;
		fill(main, html("div", { class: "stage" }, html("div", { class: "stand" }, this.input.board.element)), panel);
	}

	#dots() {
		const { round, steps, place } = this.practice;
		const dot = (/** @type {number} */ at) =>
			html("span", { class: at < (round.at ?? 0) ? "past" : at === (round.at ?? 0) && "now" }, icon("star"));
		return html("p", { class: "dots", role: "img", "aria-label": place }, ...Array.from({ length: steps }, (_, at) => dot(at)));
	}

	/** A puzzle begins with the move that sets it. */
	async begin() {
		this.#draw();
		if (!this.practice.before) return;
		this.input.show(this.practice.before);
		if (await this.#pause(movePause)) this.#draw();
	}

	/**
	 * Reports whether nothing else has happened meanwhile.
	 * @param {number} milliseconds
	 */
	async #pause(milliseconds) {
		const signal = this.nextPause();
		await new Promise((resolve) => setTimeout(resolve, milliseconds));
		return !signal.aborted;
	}

	/**
	 * @param {PracticeRequest} request
	 * @returns {Promise<Practice | undefined>}
	 */
	async #send(request) {
		if (this.#busy) return;
		this.#busy = true;
		this.nextPause();
		say(this.#problem, "");
		const practice = await post("practice", { round: this.practice.round, ...request }, this.signal).catch((error) => {
			say(this.#problem, explain(error));
			whenBack(error, () => say(this.#problem, ""), this.signal);
		});
		this.#busy = false;
		return practice;
	}

	/** @param {Action} action */
	async #goOn(action) {
		endGesture();
		const practice = await this.#send({ action });
		if (!practice) return;
		showPractice(this.main, this.signal, practice);
		this.main.focus({ preventScroll: true });
	}

	/**
	 * Reports whether the action was taken.
	 * @param {Action} action
	 * @param {string} [text]
	 * @param {Move} [move]
	 */
	async #ask(action, text, move) {
		if (this.#busy || !this.practice.offers.includes(action)) return false;
		const { frame } = this.exercise;
		const star = frame.marks.star?.filter((cell) => cell !== move?.cells.at(-1)) ?? [];
		this.cues.clear();
		this.input.show(move ? { ...preview(frame, move), marks: { last: move.cells, star } } : frame);
		if (move) sound(star.length < (frame.marks.star?.length ?? 0) ? "star" : move.captures ? "capture" : "move");
		const practice = await this.#send({ action, move: text });
		if (!practice?.exercise) {
			this.#draw();
			if (action === "move") this.#showRefused(text ?? "");
			return false;
		}
		[this.practice, this.exercise] = [practice, practice.exercise];
		say(this.#feedback, practice.text);
		say(this.#problem, practice.warning);
		this.#playThrough(practice.shown, action);
		return true;
	}

	/** @param {string} move that is not legal */
	async #showRefused(move) {
		const { cells } = this.input.board;
		this.cues.wrong(cells.all.findIndex((_, cell) => move.endsWith(cells.name(cell))));
		if (await this.#pause(resultPause)) this.#draw();
	}

	/**
	 * @param {Frame[]} frames
	 * @param {Action} action that has brought them
	 */
	async #playThrough(frames, action) {
		const { takenBack, round, finished, goesOn } = this.practice;
		this.#drawPanel();
		if (takenBack) this.cues.wrong(frames[0].move?.cells.at(-1));
		for (const [i, frame] of frames.entries()) {
			if (i > 0 && !(await this.#pause(movePause))) return;
			if (i > 0) sound(frame.move?.captures ? "capture" : "move");
			this.input.show(frame);
		}
		if (takenBack && frames.length > 1 && !this.isLesson) {
			[this.#refuted, this.#retry.hidden] = [true, false];
			return;
		}
		if (takenBack && !(await this.#pause(frames.length > 1 ? resultPause : movePause))) return;
		this.#draw();
		if (!round.done || action !== "move") return;
		this.cues.success(finished);
		if (goesOn && (await this.#pause(resultPause))) this.#goOn("next");
	}

	#drawPanel() {
		const { offers, round, place, source, ply, values } = this.practice;
		for (const [action, element] of Object.entries(this.#tools)) {
			element.hidden = !offers.includes(action) || (action === "next" && (this.isLesson || Boolean(round.done)));
		}
		this.#tools.values?.setAttribute("aria-pressed", String(values));
		say(this.#place, `${this.exercise.about.title} · ${place}`);
		this.#source.href = `#/review/${encodeURIComponent(source ?? "")}/${ply}`;
		[this.#source.hidden, this.#retry.hidden, this.#next.hidden] = [!source, true, !round.done];
		if (round.done) this.#next.focus({ preventScroll: true });
	}

	#draw() {
		const { shapes, round, worth = [], goal } = this.practice;
		const { frame, legal } = this.exercise;
		const marks = { ...frame.marks };
		for (const [cell, points] of worth.entries()) marks[`worth-${points}`] = [...(marks[`worth-${points}`] ?? []), cell];
		this.#refuted = false;
		this.nextPause();
		this.cues.clear();
		this.#drawPanel();
		this.input.show({ ...frame, marks }, { legal: round.done ? [] : legal, shapes });
		this.main.dataset.goal = goal;
		this.cues.point(this.isLesson && (round.hints || !round.at) ? shapes.find(({ brush }) => brush === "green")?.cells : undefined);
	}
}

/** @type {(round: (first: string, second: string) => Round) => import("./study.js").Page} */
const page = (round) => async (main, signal, first, second) =>
	showPractice(main, signal, await post("practice", { round: round(first, decodeURIComponent(second)) }, signal));

export const practicePages = {
	drill: page((game, motif) => ({ game, motif })),
	puzzles: page((game, motif) => ({ kind: "puzzles", game, motif })),
	lesson: page((lesson, step) => ({ kind: "lesson", lesson, at: Math.min(Math.floor(Number(step)) || 1, 1000) - 1 })),
};
