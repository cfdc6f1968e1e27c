import { post } from "./api.js";
import { button, fill, html } from "./dom.js";
import { icon } from "./icons.js";
import { commas, t } from "./words.js";

/** @import {Branch, Minimax, Place, Shape} from "./types.js" */

/**
 * Shows how the computer chooses, as an outline that unfolds. Picking a move puts its position on the board.
 * @param {import("./study.js").StudyPage} page
 * @param {HTMLElement} content
 * @param {Place} place
 * @param {AbortSignal} signal
 */
export async function showTree(page, content, place, signal) {
	fill(content, html("p", { class: "muted" }, t("engine.growing")));
	/** @type {Minimax} */
	const { lesson, branches } = await post("tree", place, signal);
	/** @type {(options: Branch[]) => Shape[]} */
	const arrows = (options) =>
		options.slice(0, 3).map(({ frame }, i) => ({ cells: frame.move?.cells ?? [], brush: i === 0 ? "green" : "faint" }));

	/**
	 * @param {Element} row
	 * @param {Branch[]} path
	 */
	async function pick(row, path) {
		for (const other of content.querySelectorAll("[aria-current]")) other.ariaCurrent = null;
		row.ariaCurrent = "true";
		await page.act({ action: "branch", path: path.map(({ frame }) => frame.move?.move ?? "") });
		if (!signal.aborted) page.point(arrows(path.at(-1)?.replies ?? branches));
	}

	/**
	 * @param {Branch[]} above
	 * @param {Branch} branch
	 * @param {boolean} chosen whether it is on the path that both sides pick
	 * @returns {HTMLElement}
	 */
	function node(above, branch, chosen) {
		const path = [...above, branch];
		const text = [
			html("strong", {}, `${branch.side} ${branch.frame.move?.label}`),
			html("small", {}, chosen && html("span", { class: "unseen" }, commas([t("engine.chosen"), ""])), branch.reason),
			html("span", { class: "score" }, branch.score),
		];
		const attributes = { class: `node ${chosen ? "chosen" : ""}` };
		const row =
			branch.replies.length > 0 ? html("summary", attributes, icon("forward"), ...text) : html("button", attributes, html("span"), ...text);
		row.addEventListener("click", () => pick(row, path));
		return branch.replies.length > 0
			? html("details", { open: chosen }, row, html("div", {}, ...branch.replies.map((reply, i) => node(path, reply, chosen && i === 0))))
			: row;
	}

	const root = button(
		{ class: "node" },
		() => pick(root, []),
		html("span"),
		html("strong", {}, t("engine.chooses", { Side: branches[0].side, Move: branches[0].frame.move?.label ?? "" })),
	);
	fill(
		content,
		html("p", { class: "muted" }, lesson),
		html("div", { class: "tree" }, root, ...branches.map((branch, i) => node([], branch, i === 0))),
	);
	root.ariaCurrent = "true";
	page.point(arrows(branches));
}
