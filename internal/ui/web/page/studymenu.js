import { explain, post } from "./api.js";
import { button, download, form, html, labelled, say } from "./dom.js";
import { exportChoices } from "./gamemenu.js";
import { openDialog } from "./notice.js";
import { numbersButton } from "./numbers.js";
import { t } from "./words.js";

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
	return html("a", { class: "button", href }, t("common.set_up"));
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
		study.legal.length > 0 && choice(close, t("study.play_on"), () => askPlayOn(page)),
		outline.resumable && html("a", { class: "button", href: `#/game/${encodeURIComponent(study.id)}` }, t("study.to_playing")),
		study.canColour &&
			choice(close, study.cursor.values ? t("study.hide_colours") : t("study.colour"), () => page.act({ action: "values" })),
		canAttack && choice(close, t("study.vcf"), () => page.findAttack("vcf")),
		canAttack && choice(close, t("study.vct"), () => page.findAttack("vct")),
		numbersButton(study.about, () => {
			close();
			page.drawBoard();
		}),
		pass && choice(close, pass.name, () => page.act({ action: "move", text: pass.value })),
		setUpLink(page),
		choice(close, t("study.paste"), () => askPaste(page)),
		!outline.analysis && choice(close, t("study.copy"), () => page.act({ action: "copy" })),
		!study.blank && html("a", { class: "button", href: `#/board/${encodeURIComponent(study.about.id)}` }, t("study.new")),
		...exportChoices({ id: file ? "" : study.id, about: study.about }, study.frame, close),
		file !== undefined && button({}, () => download(`analysis${outline.extension}`, file), t("common.download")),
	];
	openDialog(
		outline.analysis ? t("study.this_analysis") : t("common.this_game"),
		(close) => [html("div", { class: "pairs" }, ...choices(close))],
		t("common.close"),
	);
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
			choice(close, t("study.comment"), () => page.comment.isOpen || page.openTool(page.comment)),
			study.canPromote && act(t("study.promote_line"), "promote"),
			study.canPromote && outline.analysis && act(t("study.make_it_main"), "main"),
			study.canDelete && act(t("study.delete"), "delete"),
			!outline.analysis && html("p", { class: "muted" }, t("study.fixed")),
			!outline.analysis && act(t("study.copy"), "copy"),
		];
	};
	openDialog(study.move, choices, t("common.close"));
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
		html("option", { value: 0 }, t("study.suggested")),
		...levels.map((name, i) => html("option", { value: i + 1 }, t("common.level", { Level: i + 1, Name: name }))),
	);
	const side = html("select", {}, ...sides.map(({ value, name }, i) => html("option", { value, selected: i === page.study.mover }, name)));
	askFor(
		t("study.play_on"),
		[labelled(t("common.computers_level"), level), labelled(t("study.you_play"), side)],
		t("study.play"),
		async () => {
			/** @type {PlayOnRequest} */
			const request = { ...page.place(), side: side.value, level: Number(level.value) };
			const { id } = await post("study/play", request, page.signal);
			location.assign(`#/game/${encodeURIComponent(id)}`);
		},
	);
}

/** @param {StudyPage} page */
function askPaste(page) {
	const text = html("textarea", { rows: 8, spellcheck: "false" });
	askFor(t("study.paste"), [labelled(t("study.paste_what"), text)], t("saved.open"), async () => {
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
	const game = html("select", { "aria-label": t("common.game") }, html("option", { value: id }, title));
	game.addEventListener("change", () => location.assign(`#/board/${encodeURIComponent(game.value)}`));
	const offer = (/** @type {Editor} */ { games }) =>
		game.append(...games.filter((other) => other.id !== id).map((other) => html("option", { value: other.id }, other.title)));
	post("editor", {}, page.signal).then(offer, () => {}); // the board works without the other games
	return html(
		"div",
		{ class: "beginnings stack" },
		html("p", { class: "muted" }, t("study.begin")),
		html(
			"div",
			{ class: "pairs" },
			setUpLink(page),
			button({}, () => askPaste(page), t("study.paste")),
			game,
		),
	);
}
