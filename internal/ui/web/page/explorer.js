import { post } from "./api.js";
import { button, fill, html } from "./dom.js";
import { isDarkFirst } from "./drawing.js";
import { number, percent, t } from "./words.js";

/** @import {Explorer, ExplorerBookMove, ExplorerGame, ExplorerMove, Move, Place} from "./types.js" */

/**
 * Returns a bar of the first side's wins, the draws and the second side's wins.
 * @param {number[]} results
 * @param {boolean} darkFirst
 */
function resultBar(results, darkFirst) {
	const total = results[0] + results[1] + results[2];
	const parts = results.map((count, i) => {
		const share = Math.round((100 * count) / total);
		const part = html("span", { class: ["first", "drawn", "second"][i] }, share >= 20 ? percent(share) : "");
		part.style.flexGrow = String(count);
		return count > 0 && part;
	});
	return html("span", { class: `result-bar ${darkFirst ? "dark-first" : ""}`, "aria-hidden": "true" }, ...parts);
}

/**
 * Shows what the library's games played in a position. A move is a button that plays it, and a game opens at the position.
 * @param {import("./study.js").StudyPage} page
 * @param {HTMLElement} content
 * @param {Place} place
 * @param {AbortSignal} signal
 */
export async function showExplorer(page, content, place, signal) {
	const { scope } = page.study.cursor;
	/** @type {Explorer} */
	const { summary, book, moves, games, total, filter } = await post("explorer", { ...place, scope }, signal);
	const options = page.outline.scopes.map(({ value, name }) => html("option", { value, selected: value === scope }, name));
	const whose = html("select", { "aria-label": t("explorer.whose") }, ...options);
	whose.addEventListener("change", () => page.act({ action: "scope", text: whose.value }));

	/**
	 * @param {Move} move
	 * @param {string} title
	 * @param {HTMLElement[]} details
	 */
	const moveButton = (move, title, ...details) => {
		const row = button({ title }, () => page.act({ action: "move", text: move.move }), html("strong", {}, move.label), ...details);
		row.addEventListener("pointerenter", () => signal.aborted || page.point([{ cells: move.cells, brush: "faint" }]));
		row.addEventListener("pointerleave", () => signal.aborted || page.point([]));
		return row;
	};
	const moveRow = (/** @type {ExplorerMove} */ { move, games, results, spoken }) =>
		moveButton(
			move,
			spoken,
			html("span", { "aria-hidden": "true" }, number(games)),
			html("span", { class: "unseen" }, spoken),
			resultBar(results, isDarkFirst(page.study.about)),
		);
	const bookMove = (/** @type {ExplorerBookMove} */ { move, share }) => moveButton(move, "", html("small", {}, ` ${share}`));
	const gameRow = (/** @type {ExplorerGame} */ { id, ply, players, details, next }) =>
		html(
			"a",
			{ href: `#/explore/${encodeURIComponent(id)}/${ply}` },
			html("bdi", {}, players),
			html("span", {}, next),
			html("small", {}, details),
		);
	const hadFocus = content.querySelector("select") === document.activeElement;
	fill(
		content,
		html("div", { class: "engine" }, html("p", { class: "muted" }, summary), whose),
		book.length > 0 && html("div", { class: "book" }, html("span", { class: "muted" }, t("explorer.book")), ...book.map(bookMove)),
		html(
			"div",
			{ class: "explorer" },
			...moves.map(moveRow),
			games.length > 0 && html("div", { class: "found" }, ...games.map(gameRow)),
			total > 0 && html("a", { href: `#/games?${new URLSearchParams(filter)}` }, t("explorer.all")),
		),
	);
	if (hadFocus) whose.focus();
}
