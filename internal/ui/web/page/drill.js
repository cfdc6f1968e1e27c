import { explain, get, post } from "./api.js";
import { Board, foresee } from "./board.js";
import { button, enable, fill, html, say } from "./dom.js";
import { moveBox } from "./movelist.js";
import { problemList } from "./saved.js";
import { sound } from "./sound.js";

/** @import {Exercise, Move, Verdict} from "./types.js" */

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function showDrills(main, signal) {
	document.title = "Practice · Plywood";
	for (;;) {
		/** @type {{due: Exercise[], rest: string, problems: string[]}} */
		const { due, rest, problems } = await get("drills", signal);
		if (due.length === 0) {
			main.className = "sheet";
			const onward = html("a", { class: "button primary", href: "#/games" }, "Pick a game to review");
			fill(main, html("div", { class: "empty" }, html("h1", {}, "Practice"), html("p", {}, rest), onward), problemList(problems));
			return;
		}
		for (const [i, exercise] of due.entries()) {
			await new Promise((done) => pose(main, exercise, `Position ${i + 1} of ${due.length}`, problems, () => done(undefined)));
			main.focus();
		}
	}
}

/**
 * @param {HTMLElement} main
 * @param {Exercise} exercise
 * @param {string} count
 * @param {string[]} problems
 * @param {() => void} done
 */
function pose(main, { id, about, frame, legal, task }, count, problems, done) {
	const board = new Board(about, (text, move) => ask("move", text, move));
	const [verdict, problem] = [html("p", { class: "headline", role: "status" }), html("p", { class: "problem", role: "alert" })];
	const helps = [button({}, () => ask("hint"), "Hint"), button({}, () => ask("answer"), "Show the answer")];
	const next = button({}, done, "Skip");
	let closed = false;

	/**
	 * @param {string} action
	 * @param {string} [text]
	 * @param {Move} [move]
	 */
	async function ask(action, text, move) {
		if (closed) return false;
		closed = true;
		board.show(move ? foresee(frame, move) : frame);
		say(problem, "");
		say(verdict, "Thinking…");
		/** @type {Verdict} */
		const answer = await post(`drills/${id}/${action}`, { move: text }).catch((error) => ({
			text: "",
			solved: false,
			warning: explain(error),
		}));
		closed = answer.solved;
		say(verdict, answer.text);
		say(problem, answer.warning ?? "");
		board.show((answer.solved && answer.frame) || frame, {
			legal: answer.solved ? [] : legal,
			pointers: [{ cells: answer.answer ?? [], kind: "good" }],
		});
		if (answer.solved) {
			if (answer.frame) sound("end");
			for (const help of helps) enable(help, false);
			Object.assign(next, { className: "primary", textContent: "Next" }).focus();
		}
		return answer.text !== "";
	}

	const panel = html(
		"section",
		{ class: "panel short", "aria-label": "The task" },
		html("div", { class: "heading" }, html("h1", {}, "Practice"), html("p", { class: "opening" }, `${about.title} · ${count}`)),
		html(
			"div",
			{ class: "content" },
			html("p", {}, task),
			verdict,
			problem,
			html("div", { class: "pairs" }, ...helps),
			next,
			problemList(problems),
		),
		html(
			"div",
			{ class: "steps" },
			moveBox(about, (text) => ask("move", text)),
		),
	);
	main.className = "table";
	fill(main, html("div", { class: "stage" }, html("div", { class: "stand" }, board.element)), panel);
	board.face([frame.turn === 0, frame.turn === 1]);
	board.show(frame, { legal });
}
