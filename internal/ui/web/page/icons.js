import { button, html, svg } from "./dom.js";

const outlines = {
	first: "M7 6v12M18 6l-7 6 7 6",
	back: "M15 6l-7 6 7 6",
	forward: "M9 6l7 6-7 6",
	last: "M17 6v12M6 6l7 6-7 6",
	undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
	redo: "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4",
	hint: "M10 21h4M9 17h6v-2.5a6.2 6.2 0 10-6 0z",
	flip: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
	pause: "M9 6v12M15 6v12",
	play: "M8 5.5v13l10-6.5z",
	more: "M5 12h.5M11.75 12h.5M18.5 12h.5",
	comment: "M5 5h14v11h-8l-4 3.5V16H5z",
	draw: "M6 18L18 6M10 6h8v8",
	bin: "M5 7h14M10 7V4.5h4V7M7 7l.8 12.5h8.4L17 7",
	loud: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
	mute: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
	tick: "M5 12.5l4.5 4.5L19 7.5",
	cross: "M7 7l10 10M17 7L7 17",
	star: "M12 3.2l2.7 5.7 6.2.8-4.6 4.3 1.2 6.1-5.5-3-5.5 3 1.2-6.1-4.6-4.3 6.2-.8z",
	eye: "M3 12q9-11 18 0-9 11-18 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
	grid: "M4 4h16v16H4zM12 4v16M4 12h16",
	hand: "M9 13V3.5a1.6 1.6 0 013.2 0V10l5.3 1q2 .5 1.8 2.6L18.5 19q-.4 2.5-3 2.5h-4q-1.5 0-2.4-1.3L5 14.5q-.6-1.7 1.3-2z",
	globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3q-8 9 0 18 8-9 0-18",
	theme: "M20 14a8 8 0 11-10-10 6.5 6.5 0 0010 10z",
};

/** @param {keyof typeof outlines} name */
export function icon(name) {
	return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: outlines[name] }));
}

/**
 * @param {keyof typeof outlines} name
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(name, label, action) {
	return button({ class: "quiet", "aria-label": label, title: label }, action, icon(name));
}

/**
 * @param {keyof typeof outlines} name
 * @param {string} label
 * @param {() => unknown} action
 */
export function tool(name, label, action) {
	return button({ class: "quiet tool" }, action, icon(name), html("span", {}, label));
}
