import { post } from "./api.js";
import { button, fill, html } from "./dom.js";
import { icon } from "./icons.js";

/** @import {Branch, Place} from "./types.js" */

/**
 * Shows how the computer chooses, as an outline that unfolds. Picking a move puts its position on the board.
 * @param {import("./study.js").Study} study
 * @param {HTMLElement} content
 * @param {Place} place
 * @param {AbortSignal} signal
 */
export async function showTree(study, content, place, signal) {
	fill(content, html("p", { class: "muted" }, "Growing the tree…"));
	/** @type {{lesson: string, branches: Branch[]}} */
	const { lesson, branches } = await post("tree", place, signal);
	const pointAt = (/** @type {Branch[]} */ options) =>
		options
			.slice(0, 3)
			.map(({ frame }, i) => ({ cells: frame.move?.cells ?? [], kind: /** @type {"good" | "faint"} */ (i === 0 ? "good" : "faint") }));

	const trunk = study.aside.slice(0, study.taken);

	/**
	 * @param {Element} row
	 * @param {Branch[]} path
	 */
	function pick(row, path) {
		for (const other of content.querySelectorAll("[aria-current]")) other.ariaCurrent = null;
		row.ariaCurrent = "true";
		study.aside = [...trunk, ...path.map(({ frame }) => frame)];
		study.taken = study.aside.length;
		study.refresh(true);
		study.point(pointAt(path.at(-1)?.replies ?? branches));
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
			html("small", {}, chosen && html("span", { class: "unseen" }, "chosen, "), branch.reason),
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
		html("strong", {}, `${branches[0].side} chooses ${branches[0].frame.move?.label}`),
	);
	fill(
		content,
		html("p", { class: "muted" }, lesson),
		html("div", { class: "tree" }, root, ...branches.map((branch, i) => node([], branch, i === 0))),
	);
	pick(root, []);
}
