import { stream } from "./api.js";
import { button, fill, html, say } from "./dom.js";
import { iconButton } from "./icons.js";
import { t } from "./words.js";

/** @import {Analysis, AnalysisRequest, Place} from "./types.js" */

const mostLines = 5;

/** @param {import("./study.js").StudyPage} page */
function controls(page) {
	const { lines } = page.study;
	if (lines === 0) return [iconButton("play", t("engine.start"), () => page.act({ action: "pause" }))];
	const options = Array.from({ length: mostLines }, (_, i) =>
		html("option", { value: i + 1, selected: i + 1 === lines }, t("engine.lines", { Count: i + 1 })),
	);
	const count = html("select", { "aria-label": t("engine.how_many") }, ...options);
	count.addEventListener("change", () => page.act({ action: "lines", text: count.value }));
	return [count, iconButton("pause", t("engine.stop"), () => page.act({ action: "pause" }))];
}

/**
 * Shows the engine's best lines as it finds them, until the signal. Each is a button that plays its first move.
 * @param {import("./study.js").StudyPage} page
 * @param {HTMLElement} content
 * @param {Place} place
 * @param {AbortSignal} signal
 */
export async function showLines(page, content, place, signal) {
	const count = page.study.lines;
	const [verdict, depth] = [html("strong", {}, count > 0 ? t("common.searching") : t("engine.resting")), html("small")];
	const list = html("div", { class: "lines" });
	list.style.setProperty("--lines", String(count));
	const focused = content.contains(document.activeElement) && document.activeElement?.closest(".engine") && document.activeElement.tagName;
	fill(content, html("div", { class: "engine" }, html("p", {}, verdict, depth), ...controls(page)), list);
	if (focused) /** @type {HTMLElement | null} */ (content.querySelector(`.engine ${focused}`))?.focus();
	if (count === 0 || document.hidden) return;
	/** @type {Analysis["lines"]} */
	let lines = [];
	/** @type {AnalysisRequest} */
	const request = { ...place, lines: count, endless: true };
	await stream("analysis", request, signal, (/** @type {Analysis} */ analysis) => {
		lines = analysis.lines;
		if (lines.length === 0) return;
		say(verdict, lines[0].verdict);
		say(depth, `${analysis.status}${analysis.done ? "" : "…"}`);
		// The buttons stay while their text changes, so that a click or the focus is not lost.
		for (const [i, { score, text }] of lines.entries()) {
			const row =
				list.children[i] ??
				list.appendChild(button({}, () => page.act({ action: "move", text: lines[i].first.move }), html("strong"), html("span")));
			say(row.children[0], score);
			say(row.children[1], text);
		}
		while (list.children.length > lines.length) list.lastChild?.remove();
		page.bar.show(lines[0].chance);
		page.point(lines.map(({ first, label }, i) => ({ cells: first.cells, brush: i === 0 ? "best" : "faint", label })));
	});
}
