import { stream } from "./api.js";
import { button, fill, html, say } from "./dom.js";

/** @import {Analysis, Place} from "./types.js" */

/**
 * Shows the engine's best lines as it finds them. Each is a button that plays its first move.
 * @param {import("./study.js").StudyPage} page
 * @param {HTMLElement} content
 * @param {Place} place
 * @param {AbortSignal} signal
 */
export async function showLines(page, content, place, signal) {
	const [caption, list] = [html("p", { class: "muted" }, "Searching…"), html("div", { class: "lines" })];
	/** @type {Analysis["lines"]} */
	let lines = [];
	fill(content, caption, list, html("p", { class: "muted" }, "Move on the board to try your own ideas."));
	await stream("analysis", place, signal, (/** @type {Analysis} */ analysis) => {
		lines = analysis.lines;
		say(caption, `The best moves, at depth ${analysis.depth}${analysis.done ? "" : "…"}`);
		// The buttons stay while their text changes, so that a click or the focus is not lost.
		for (const [i, { verdict, text }] of lines.entries()) {
			const row =
				list.children[i] ??
				list.appendChild(button({}, () => page.act({ action: "move", move: lines[i].first.move }), html("strong"), html("span")));
			say(row.children[0], verdict);
			say(row.children[1], text);
		}
		while (list.children.length > lines.length) list.lastChild?.remove();
		page.point(lines.map(({ first }, i) => ({ cells: first.cells, brush: i === 0 ? "green" : "faint" })));
	});
}
