import { get, latestOnly } from "./api.js";
import { thumbnail } from "./boardview.js";
import { chart } from "./charts.js";
import { fill, html, setTitle } from "./dom.js";
import { reviewAllBar } from "./reviewall.js";
import { sentences, t } from "./words.js";

/** @import {Example, Insights, Section} from "./types.js" */

/** @param {Example} example */
function exampleLink({ about, frame, shapes, flipped, id, ply, move, source, day }) {
	return html(
		"a",
		{ href: `#/review/${encodeURIComponent(id)}/${ply}` },
		thumbnail({ about, frame }, shapes, flipped),
		html("strong", {}, move),
		html("bdi", {}, source),
		html("span", {}, day),
	);
}

/** @param {Section} section */
function card(section) {
	const { title, tip, topic, examples } = section;
	const href = topic && `#/drill/${encodeURIComponent(topic.game ?? "")}/${encodeURIComponent(topic.motif ?? "")}`;
	return html(
		"section",
		{ class: tip ? "insight weakness" : "insight" },
		html(
			"div",
			{ class: "words" },
			html("h2", {}, title),
			...section.sentences.map((text) => html("p", {}, text)),
			tip && html("p", { class: "tip" }, tip),
			href &&
				html(
					"a",
					{ class: "button primary", href, "aria-label": t("join.colon", { Label: t("learn.practise_these"), Text: title }) },
					t("learn.practise_these"),
				),
		),
		chart(section),
		examples.length > 0 && html("div", { class: "examples" }, ...examples.map(exampleLink)),
	);
}

/**
 * @param {Insights} report
 * @param {string} page that shows it for another game
 */
function titlebar({ title, game, kinds }, page) {
	const tabs = kinds.map(({ id, title }) =>
		html("a", { class: "button", href: `#/${page}/${encodeURIComponent(id)}`, "aria-current": id === game && "true" }, title),
	);
	return html("div", { class: "titlebar" }, html("h1", {}, title), tabs.length > 1 && html("div", { class: "kinds" }, ...tabs));
}

/**
 * @param {HTMLElement} main
 * @param {Insights} report
 * @param {string} page that shows it for another game
 */
function showReport(main, report, page) {
	setTitle(report.title);
	main.className = "sheet insights";
	const lead = html("p", { class: "standing-now" }, sentences(report.summary));
	fill(main, titlebar(report, page), lead, html("div", { class: "subjects" }, ...report.sections.map(card)));
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {string} game or "" for the one that was played most
 */
export async function showRating(main, signal, game) {
	showReport(main, await get(`scores?${new URLSearchParams({ game })}`, signal), "rating");
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {string} id of a sparring game
 */
export async function showChances(main, signal, id) {
	const game = encodeURIComponent(id);
	showReport(main, await get(`games/${game}/chances`, signal), "");
	main.append(html("p", {}, html("a", { class: "button", href: `#/game/${game}` }, t("common.back_to_game"))));
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {string} wanted the game, or "" for the one with the most reviews
 */
export async function showInsights(main, signal, wanted) {
	setTitle(t("header.insights"));
	/** @type {(signal: AbortSignal) => Promise<Insights>} */
	const read = (signal) => get(`insights?${new URLSearchParams({ game: wanted })}`, signal);
	const insights = await read(signal);
	const { title, game, kinds } = insights;
	main.className = "sheet insights";
	if (kinds.length === 0) {
		const onward = html("a", { class: "button primary", href: "#/games" }, t("learn.to_games"));
		fill(main, html("div", { class: "empty" }, html("h1", {}, title), html("p", {}, sentences(insights.summary)), onward));
		return;
	}
	wanted = game;
	const [lead, cards] = [html("div", { class: "summary" }), html("div", { class: "subjects" })];
	const nextReading = latestOnly(signal);

	/** @param {Insights} insights */
	function show({ summary, sections }) {
		fill(lead, ...summary.map((text) => html("p", {}, text)));
		fill(cards, ...sections.map(card));
	}

	const refresh = () => read(nextReading()).then(show, () => {}); // the bar tells when the server is gone
	// The first answers show as soon as there are any. After that the page holds still for its reader.
	const onProgress = () => cards.querySelector(".weakness") || refresh();
	show(insights);
	fill(main, titlebar(insights, "insights"), lead, reviewAllBar({ game, mine: "yes" }, signal, refresh, onProgress), cards);
	keepScroll(main);
}

/**
 * Makes Back return to the link that was followed.
 * @param {HTMLElement} main
 */
function keepScroll(main) {
	scrollTo(0, history.state?.top ?? 0);
	main.addEventListener("click", () => history.replaceState({ ...history.state, top: scrollY }, ""));
}
