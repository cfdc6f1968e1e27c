import { explain, post } from "./api.js";
import { button, download, form, html, labelled, say } from "./dom.js";
import { exportChoices } from "./gamemenu.js";
import { openDialog } from "./notice.js";
import { numbersButton } from "./numbers.js";

/** @import {StudyPage} from "./study.js" */
/** @import {Editor, PlayOnRequest, StudyAction} from "./types.js" */

/**
 * Returns a dialog's button, which closes it first.
 * @param {() => void} close
 * @param {string} label
 * @param {() => unknown} action
 */
function choice(close, label, action) {
	const choose = () => {
		close();
		action();
	};
	return button({}, choose, label);
}

/** @param {StudyPage} page */
function setUpLink({ study }) {
	const href = `#/setup/${encodeURIComponent(study.about.id)}/${encodeURIComponent(study.frame.position)}`;
	return html("a", { class: "button", href }, "Set up a position");
}

/**
 * Offers what the board needs less often.
 * @param {StudyPage} page
 */
export function openStudyMenu(page) {
	const { study, outline } = page;
	const { file, pass } = study;
	const canAttack = study.canAttack && study.legal.length > 0;
	const choices = (/** @type {() => void} */ close) => [
		study.legal.length > 0 && choice(close, "Play on from here", () => askPlayOn(page)),
		outline.resumable && html("a", { class: "button", href: `#/game/${encodeURIComponent(study.id)}` }, "Back to playing"),
		study.canColour &&
			choice(close, study.cursor.values ? "Hide the solver's colours" : "Colour every cell", () => page.act({ action: "values" })),
		canAttack && choice(close, "Find a win by fours (VCF)", () => page.findAttack("vcf")),
		canAttack && choice(close, "Find a win by threats (VCT)", () => page.findAttack("vct")),
		numbersButton(study.about, () => {
			close();
			page.drawBoard();
		}),
		pass && choice(close, pass.name, () => page.act({ action: "move", text: pass.value })),
		setUpLink(page),
		choice(close, "Paste a game", () => askPaste(page)),
		!outline.analysis && choice(close, "Copy as an analysis", () => page.act({ action: "copy" })),
		!study.blank && html("a", { class: "button", href: `#/board/${encodeURIComponent(study.about.id)}` }, "New analysis"),
		...exportChoices({ id: file ? "" : study.id, about: study.about }, study.frame, close),
		file !== undefined && button({}, () => download(`analysis${outline.extension}`, file), "Download the game"),
	];
	openDialog(outline.analysis ? "This analysis" : "This game", (close) => [html("div", { class: "pairs" }, ...choices(close))], "Close");
}

/**
 * Offers what can be done to the move on the board.
 * @param {StudyPage} page
 */
export function openMoveMenu(page) {
	const { study, outline } = page;
	const choices = (/** @type {() => void} */ close) => {
		const act = (/** @type {string} */ label, /** @type {StudyAction["action"]} */ action) =>
			choice(close, label, () => page.act({ action }));
		return [
			choice(close, "Comment on this move", () => page.comment.isOpen || page.openTool(page.comment)),
			study.canPromote && act("Promote this line", "promote"),
			study.canPromote && outline.analysis && act("Make it the main line", "main"),
			study.canDelete && act("Delete from here", "delete"),
			!outline.analysis && html("p", { class: "muted" }, "The moves that were played stay as they are. In a copy they can change."),
			!outline.analysis && act("Copy as an analysis", "copy"),
		];
	};
	openDialog(study.move, choices, "Close");
}

/**
 * Opens a dialog with a form, which stays open to show a refusal.
 * @param {string} title
 * @param {HTMLElement[]} fields
 * @param {string} label of the button
 * @param {() => Promise<unknown>} submit
 */
function askFor(title, fields, label, submit) {
	const problem = html("p", { class: "problem", role: "alert" });
	let busy = false;
	const attempt = async () => {
		if (busy) return;
		busy = true;
		await submit().catch((error) => say(problem, explain(error)));
		busy = false;
	};
	openDialog(title, () => [form({ class: "stack" }, attempt, ...fields, problem, html("button", { class: "primary" }, label))]);
}

/** @param {StudyPage} page */
function askPlayOn(page) {
	const { levels, sides } = page.outline;
	const level = html(
		"select",
		{},
		html("option", { value: 0 }, "The suggested one"),
		...levels.map((name, i) => html("option", { value: i + 1 }, `${i + 1}, ${name}`)),
	);
	const side = html("select", {}, ...sides.map(({ value, name }, i) => html("option", { value, selected: i === page.study.mover }, name)));
	askFor("Play on from here", [labelled("The computer's level", level), labelled("You play", side)], "Play", async () => {
		/** @type {PlayOnRequest} */
		const request = { ...page.place(), side: side.value, level: Number(level.value) };
		const { id } = await post("study/play", request, page.signal);
		location.assign(`#/game/${encodeURIComponent(id)}`);
	});
}

/** @param {StudyPage} page */
function askPaste(page) {
	const text = html("textarea", { rows: 8, spellcheck: "false" });
	askFor("Paste a game", [labelled("PGN, SGF, a list of moves, or a position such as a FEN", text)], "Open", async () => {
		if (!(await page.act({ action: "paste", text: text.value }))) throw new Error(page.takeProblem());
		text.closest("dialog")?.close();
	});
}

/**
 * Returns the ways to begin, for a board that has nothing on it yet.
 * @param {StudyPage} page
 */
export function beginnings(page) {
	const { id, title } = page.study.about;
	const game = html("select", { "aria-label": "Game" }, html("option", { value: id }, title));
	game.addEventListener("change", () => location.assign(`#/board/${encodeURIComponent(game.value)}`));
	const offer = (/** @type {Editor} */ { games }) =>
		game.append(...games.filter((other) => other.id !== id).map((other) => html("option", { value: other.id }, other.title)));
	post("editor", {}, page.signal).then(offer, () => {}); // the board works without the other games
	return html(
		"div",
		{ class: "beginnings stack" },
		html("p", { class: "muted" }, "Move for either side. What you try is saved as you go."),
		html(
			"div",
			{ class: "pairs" },
			setUpLink(page),
			button({}, () => askPaste(page), "Paste a game"),
			game,
		),
	);
}
