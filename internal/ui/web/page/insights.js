import { get } from "./api.js";
import { BoardView } from "./boardview.js";
import { chart } from "./charts.js";
import { fill, html } from "./dom.js";
import { reviewAllBar } from "./reviewall.js";

/** @import {Example, Insights, Section} from "./types.js" */

/** @param {Example} example */
function exampleLink({ about, frame, shapes, flipped, id, ply, move, source, day }) {
	const view = new BoardView(about);
	view.flipped = flipped;
	view.draw(frame, shapes);
	return html(
		"a",
		{ href: `#/review/${encodeURIComponent(id)}/${ply}` },
		html("div", { class: "thumbnail", "aria-hidden": "true" }, view.element),
		html("strong", {}, move),
		html("bdi", {}, source),
		html("span", {}, day),
	);
}

/** @param {Section} section */
function card(section) {
	const { title, sentences, tip, topic, examples } = section;
	const href = topic && `#/drill/${encodeURIComponent(topic.game ?? "")}/${encodeURIComponent(topic.motif ?? "")}`;
	return html(
		"section",
		{ class: tip ? "insight weakness" : "insight" },
		html(
			"div",
			{ class: "words" },
			html("h2", {}, title),
			...sentences.map((text) => html("p", {}, text)),
			tip && html("p", { class: "tip" }, tip),
			href && html("a", { class: "button primary", href, "aria-label": `Practise these: ${title}` }, "Practise these"),
		),
		chart(section),
		examples.length > 0 && html("div", { class: "examples" }, ...examples.map(exampleLink)),
	);
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {string} wanted the game, or "" for the one with the most reviews
 */
export async function showInsights(main, signal, wanted) {
	document.title = "Insights · Plywood";
	/** @type {Insights} */
	const { title, game, kinds, summary, sections } = await get(`insights?${new URLSearchParams({ game: wanted })}`, signal);
	const tabs = kinds.map(({ id, title }) =>
		html("a", { class: "button", href: `#/insights/${encodeURIComponent(id)}`, "aria-current": id === game && "true" }, title),
	);
	main.className = "sheet insights";
	if (kinds.length === 0) {
		const onward = html("a", { class: "button primary", href: "#/games" }, "To your games");
		fill(main, html("div", { class: "empty" }, html("h1", {}, title), html("p", {}, summary.join(" ")), onward));
		return;
	}
	fill(
		main,
		html("div", { class: "titlebar" }, html("h1", {}, title), tabs.length > 1 && html("div", { class: "kinds" }, ...tabs)),
		html("div", { class: "summary" }, ...summary.map((text) => html("p", {}, text))),
		reviewAllBar({ game, mine: "yes" }, signal, () => showInsights(main, signal, wanted)),
		...sections.filter(({ tip }) => tip).map(card),
		html("div", { class: "subjects" }, ...sections.filter(({ tip }) => !tip).map(card)),
	);
}
