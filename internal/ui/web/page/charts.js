import { html, svg } from "./dom.js";

/** @import {ChartRow, Section} from "./types.js" */

/**
 * The bars only repeat the figures, so a screen reader gets a plain list.
 * @param {ChartRow[]} rows
 */
function bars(rows) {
	const row = (/** @type {ChartRow} */ { label, text, values }) => {
		const parts = values.map((value) => {
			const part = html("span");
			part.style.width = `${value}%`;
			return part;
		});
		return html("li", {}, html("span", {}, label), html("span", { class: "bar", "aria-hidden": "true" }, ...parts), html("span", {}, text));
	};
	return html("ul", { class: "chart" }, ...rows.map(row));
}

/**
 * Draws the rows as a line, on a scale that is at least 20 points high, so that noise looks like noise.
 * @param {ChartRow[]} rows
 */
function course(rows) {
	const values = rows.map(({ values }) => values[0]);
	const top = Math.min(100, Math.ceil(Math.max(...values) / 10) * 10);
	const bottom = Math.max(0, Math.min(top - 20, Math.floor(Math.min(...values) / 10) * 10));
	const points = values.map((value, i) => [(100 * i) / (values.length - 1), (100 * (top - value)) / (top - bottom)]);
	const dots = points.map(([x, y], i) =>
		svg("circle", { cx: `${x}%`, cy: `${y}%`, r: "0.25em" }, svg("title", {}, `${rows[i].label}: ${rows[i].text}`)),
	);
	const line = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, svg("polyline", { points: points.join(" ") }));
	const ends = (/** @type {string} */ name, /** @type {string[]} */ texts) =>
		html("div", { class: name }, ...texts.map((text) => html("span", {}, text)));
	return html(
		"div",
		{ class: "course", role: "img", "aria-label": rows.map(({ label, text }) => `${label}: ${text}`).join(". ") },
		ends("scale", [`${top}%`, `${bottom}%`]),
		svg("svg", {}, line, ...dots),
		ends("dates", [rows[0].label, rows[rows.length - 1].label]),
	);
}

/** @param {Section} section */
export function chart({ chart: kind, rows }) {
	if (!kind) return false;
	return kind === "course" ? course(rows) : bars(rows);
}
