import { explain, post, whenBack } from "./api.js";
import { button, enable, fill, html, say } from "./dom.js";
import { endGesture } from "./gestures.js";
import { showInsights, showRating } from "./insights.js";
import { MoveInput, preview } from "./moveinput.js";
import { moveBox } from "./movelist.js";
import { problemList } from "./saved.js";
import { sound } from "./sound.js";

/** @import {Exercise, Move, Practice, PracticeRequest} from "./types.js" */

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {string} game
 * @param {string} motif as it stands in the address
 */
async function showDrills(main, signal, game, motif) {
	document.title = "Practice · Plywood";
	showPractice(main, signal, await post("practice", { round: { game, motif: decodeURIComponent(motif) } }, signal));
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {Practice} practice
 */
function showPractice(main, signal, practice) {
	if (practice.exercise) {
		showExercise(main, signal, practice, practice.exercise);
		return;
	}
	main.className = "sheet";
	const { game = "", motif } = practice.round;
	const [href, label] = motif ? [`#/insights/${encodeURIComponent(game)}`, "Back to Insights"] : ["#/games", "Pick a game to review"];
	const onward = html("a", { class: "button primary", href }, label);
	fill(
		main,
		html("div", { class: "empty" }, html("h1", {}, practice.title), html("p", {}, practice.rest), onward),
		problemList(practice.problems),
	);
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {Practice} practice
 * @param {Exercise} exercise
 */
function showExercise(main, signal, { round, title, problems }, { about, frame, legal, task, flipped }) {
	const input = new MoveInput(about, flipped, (text, move) => ask("move", text, move));
	const [feedback, problem] = [html("p", { class: "headline", role: "status" }), html("p", { class: "problem", role: "alert" })];
	const helps = [button({}, () => ask("hint"), "Hint"), button({}, () => ask("answer"), "Show the answer")];
	const next = button({}, goOn, "Skip");
	let closed = false;

	/**
	 * @param {PracticeRequest} request
	 * @returns {Promise<Practice | undefined>}
	 */
	function send(request) {
		say(problem, "");
		return post("practice", { round, ...request }, signal).catch((error) => {
			say(problem, explain(error));
			whenBack(error, () => say(problem, ""), signal);
		});
	}

	async function goOn() {
		endGesture();
		const practice = await send({ action: "next" });
		if (!practice) return;
		showPractice(main, signal, practice);
		main.focus();
	}

	/**
	 * @param {PracticeRequest["action"]} action
	 * @param {string} [text]
	 * @param {Move} [move]
	 */
	async function ask(action, text, move) {
		if (closed) return false;
		closed = true;
		input.show(move ? preview(frame, move) : frame);
		say(feedback, "Thinking…");
		const { verdict, shown = frame } = (await send({ action, move: text })) ?? {};
		closed = verdict?.solved ?? false;
		say(feedback, verdict?.text ?? "");
		if (verdict?.warning) say(problem, verdict.warning);
		(verdict ? feedback : problem).scrollIntoView({ block: "nearest" });
		input.show(shown, { legal: closed ? [] : legal, shapes: [{ cells: verdict?.answer ?? [], brush: "green" }] });
		if (closed) {
			if (verdict?.frame) sound("end");
			for (const help of helps) enable(help, false);
			Object.assign(next, { className: "primary", textContent: "Next" }).focus();
		}
		return verdict !== undefined;
	}

	const count = `Position ${round.at + 1} of ${round.queue.length}`;
	const panel = html(
		"section",
		{ class: "panel short", "aria-label": "The task" },
		html("div", { class: "heading" }, html("h1", {}, title), html("p", { class: "opening" }, `${about.title} · ${count}`)),
		html(
			"div",
			{ class: "content" },
			html("p", {}, task),
			html("div", { class: "pairs" }, ...helps),
			next,
			feedback,
			problem,
			problemList(problems),
		),
		html(
			"div",
			{ class: "steps" },
			moveBox(about, (text) => ask("move", text)),
		),
	);
	main.className = "table";
	fill(main, html("div", { class: "stage" }, html("div", { class: "stand" }, input.board.element)), panel);
	input.show(frame, { legal });
}

export const practicePages = { drill: showDrills, insights: showInsights, rating: showRating };
