import { html, svg } from "./dom.js";
import { number, percent, t } from "./words.js";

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
 * Draws the rows as a line, on a scale that is at least two steps high, so that noise looks like noise.
 * @param {ChartRow[]} rows
 * @param {{step: number, most: number, write: (value: number) => string}} scale
 */
function course(rows, { step, most, write }) {
	const values = rows.map(({ values }) => values[0]);
	const top = Math.min(most, Math.ceil(Math.max(...values) / step) * step);
	const bottom = Math.max(0, Math.min(top - 2 * step, Math.floor(Math.min(...values) / step) * step));
	const points = values.map((value, i) => [(100 * i) / (values.length - 1), (100 * (top - value)) / (top - bottom)]);
	const texts = rows.map(({ label, text }) => t("join.colon", { Label: label, Text: text }));
	const dots = points.map(([x, y], i) => svg("circle", { cx: `${x}%`, cy: `${y}%`, r: "0.25em" }, svg("title", {}, texts[i])));
	const line = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, svg("polyline", { points: points.join(" ") }));
	const ends = (/** @type {string} */ name, /** @type {string[]} */ labels) =>
		html("div", { class: name }, ...labels.map((text) => html("span", {}, text)));
	return html(
		"div",
		{ class: "course", role: "img", "aria-label": texts.reduce((Before, Next) => t("join.stop", { Before, Next })) },
		ends("scale", [write(top), write(bottom)]),
		svg("svg", {}, line, ...dots),
		ends("dates", [rows[0].label, rows[rows.length - 1].label]),
	);
}

/** @param {Section} section */
export function chart({ chart: kind, rows }) {
	if (!kind) return false;
	if (kind === "history") return course(rows, { step: 100, most: Infinity, write: number });
	return kind === "course" ? course(rows, { step: 10, most: 100, write: percent }) : bars(rows);
}
