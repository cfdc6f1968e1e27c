import { get } from "./api.js";
import { button, fill, html, isTyping } from "./dom.js";
import { downloadLink } from "./gamemenu.js";
import { askImport, importFiles } from "./import.js";

/** @import {Lobby, Saved} from "./types.js" */

/** @param {string[]} problems */
export function problemList(problems) {
	return problems.length > 0 && html("ul", { class: "problem" }, ...problems.map((text) => html("li", {}, text)));
}

/** @param {Saved[]} games those that exist only in the running server */
export function unsavedList(games) {
	const item = (/** @type {Saved} */ { id, title, progress }) =>
		html("li", {}, html("a", { href: `#/game/${encodeURIComponent(id)}` }, `${title}, ${progress}`), downloadLink(id));
	const warning = html("p", { class: "problem" }, "These games could not be saved. Download them before you stop Plywood.");
	return games.length > 0 && html("section", { class: "unsaved" }, warning, html("ul", {}, ...games.map(item)));
}

/** @param {Saved} game */
function row({ id, title, players, progress, saved, playable }) {
	const when = new Date(saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
	return html(
		"li",
		{},
		html(
			"a",
			{ href: `#/${playable ? "game" : "review"}/${encodeURIComponent(id)}` },
			html("strong", {}, title),
			html("bdi", {}, players),
			html("span", {}, progress),
			html("time", { datetime: saved }, when),
			html("span", { class: "go" }, playable ? "Go on" : "Review"),
		),
	);
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function showSaved(main, signal) {
	/** @type {Lobby} */
	const { saved, unsaved, total, problems } = await get("lobby", signal);
	const onPaste = (/** @type {ClipboardEvent} */ event) => {
		const text = event.clipboardData?.getData("text");
		if (text && !isTyping(event)) importFiles([new Blob([text])]);
	};
	addEventListener("paste", onPaste, { signal });
	document.title = "Games · Plywood";
	main.className = "sheet";
	fill(
		main,
		html("div", { class: "titlebar" }, html("h1", {}, "Your games"), button({ class: "primary" }, askImport, "Import games")),
		html("p", { class: "muted" }, "Every game is saved as you play. To bring others, paste them or drop a file on this page."),
		problemList(problems),
		unsavedList(unsaved),
		saved.length > 0
			? html("ul", { class: "saved-games" }, ...saved.map(row))
			: problems.length + unsaved.length === 0 && html("p", { class: "empty" }, "There is no saved game yet."),
		total > 500 &&
			html("p", { class: "muted" }, `These are the latest ${saved.length} of ${total}. The command plywood games list shows all.`),
	);
}
