import { get, post } from "./api.js";
import { thumbnail } from "./boardview.js";
import { button, fill, html, redraw, setTitle } from "./dom.js";
import { piece } from "./drawing.js";
import { icon, iconButton } from "./icons.js";
import { showChances, showInsights, showRating } from "./insights.js";
import { complain } from "./notice.js";
import { addressOf, practicePages } from "./practice.js";
import { problemList } from "./saved.js";
import { sentences, t } from "./words.js";

/** @import {NewGameRequest, Path, PathStep, Picture, Schedule, ScheduledDrill, Shape} from "./types.js" */

/**
 * A lesson about one piece shows it large, for somebody who cannot read its title.
 * @param {Picture} picture
 * @param {Shape[]} [shapes]
 */
function cover(picture, shapes) {
	const [element, signs] = [thumbnail(picture, shapes), picture.frame.board.replaceAll(".", "")];
	if (signs.length === 1 && picture.frame.marks.star) element.append(html("div", { class: "emblem" }, piece("chequered", signs)));
	return element;
}

/** @param {Pick<PathStep, "label" | "detail">} step */
function words({ label, detail }) {
	return html("span", { class: "text" }, html("strong", {}, label), detail !== "" && html("span", {}, detail));
}

/**
 * Returns the one step to suggest.
 * @param {PathStep} step
 */
export function nextStep(step) {
	const picture = step.picture && cover(step.picture, step.shapes);
	return html(
		"a",
		{ class: "card small next-step", href: addressOf(step.round) },
		picture,
		words(step),
		html("span", { class: "go" }, icon("play")),
	);
}

/** @param {PathStep} step */
function lessonCard({ label, round, picture, shapes, finished }) {
	const badge = finished && html("span", { class: "earned", role: "img", "aria-label": t("learn.done") }, icon("star"));
	return html("a", { class: "card lesson", href: addressOf(round) }, picture && cover(picture, shapes), html("strong", {}, label), badge);
}

/**
 * @param {PathStep} step
 * @param {AbortSignal} signal
 */
function practiceCard(step, signal) {
	const { themes } = step;
	if (!themes) return html("a", { class: "card small", href: step.leads === "drills" ? "#/drills" : addressOf(step.round) }, words(step));
	const theme = html(
		"select",
		{ "aria-label": t("learn.theme", { Title: step.label }) },
		...themes.map(({ label }) => html("option", {}, label)),
	);
	async function start() {
		const { round } = /** @type {PathStep[]} */ (themes)[theme.selectedIndex];
		if (step.leads === "round") return location.assign(addressOf(round));
		/** @type {NewGameRequest} */
		const game = { game: "chess", side: "random", sparring: round.motif ?? "weaknesses" };
		await post("games", game, signal).then(({ id }) => location.assign(`#/game/${id}`), complain);
	}
	const go = button({ class: "primary", "aria-label": t("learn.start", { Title: step.label }) }, start, t("common.start"));
	return html("div", { class: "card themed" }, words(step), html("div", {}, theme, go));
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
async function showPath(main, signal) {
	/** @type {Path} */
	const { title, next, groups, problems } = await get("path", signal);
	setTitle(title);
	const sections = groups.map(({ title, steps }) => {
		const isChapter = steps[0].picture !== undefined;
		const cards = steps.map((step) => (isChapter ? lessonCard(step) : practiceCard(step, signal)));
		return html("section", {}, html("h2", {}, title), html("div", { class: isChapter ? "cards lessons" : "cards" }, ...cards));
	});
	// Somebody who is taking the lessons finds them first.
	if (next.picture) sections.push(...sections.splice(0, 1));
	main.className = "sheet";
	fill(main, html("h1", { class: "unseen" }, title), nextStep(next), ...sections, problemList(problems));
}

/**
 * @param {ScheduledDrill} drill
 * @param {AbortSignal} signal
 */
function drillCard(drill, signal) {
	const remove = () => post(`drills/${drill.id}/remove`, {}, signal).then(redraw, complain);
	const parts = [thumbnail(drill, [], drill.flipped), words({ label: drill.when, detail: drill.what })];
	return html("div", { class: "card small" }, ...parts, iconButton("bin", t("learn.remove", { Drill: drill.what }), remove));
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
async function showSchedule(main, signal) {
	setTitle(t("learn.drills"));
	/** @type {Schedule} */
	const { drills, due, total, problems } = await get("schedule", signal);
	const listed = total > drills.length ? t("learn.listed", { Number: drills.length }) : "";
	const practise = due > 0 && html("a", { class: "button primary", href: "#/drill" }, t("learn.practise"));
	main.className = "sheet";
	fill(
		main,
		html("div", { class: "titlebar" }, html("h1", {}, t("learn.drills")), practise),
		html("p", { class: "muted" }, sentences([t("learn.due", { Count: due, Total: total }), listed])),
		html("div", { class: "cards" }, ...drills.map((drill) => drillCard(drill, signal))),
		problemList(problems),
	);
}

export const learnPages = {
	...practicePages,
	learn: showPath,
	drills: showSchedule,
	insights: showInsights,
	rating: showRating,
	chances: showChances,
};
