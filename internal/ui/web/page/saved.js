import { explain, get, latestOnly, Unreachable, whenBack } from "./api.js";
import { button, fill, html, isTyping, say, setTitle } from "./dom.js";
import { searchForm } from "./filters.js";
import { downloadLink } from "./gamemenu.js";
import { gameRow } from "./gamerow.js";
import { askImport, importFiles } from "./import.js";
import { keepPlace } from "./place.js";
import { reviewAllBar } from "./reviewall.js";
import { commas, t } from "./words.js";

/** @import {GameList, Saved} from "./types.js" */

/** @param {string[]} problems */
export function problemList(problems) {
	return problems.length > 0 && html("ul", { class: "problem" }, ...problems.map((text) => html("li", {}, text)));
}

/** @param {Saved[]} games those that exist only in the running server */
export function unsavedList(games) {
	const item = (/** @type {Saved} */ { id, title, progress }) =>
		html("li", {}, html("a", { href: `#/game/${encodeURIComponent(id)}` }, commas([title, progress])), downloadLink(id));
	const warning = html("p", { class: "problem" }, t("saved.unsaved"));
	return games.length > 0 && html("section", { class: "unsaved" }, warning, html("ul", {}, ...games.map(item)));
}

/** @param {URLSearchParams} query */
const addressOf = (query) => (query.size > 0 ? `#/games?${query}` : "#/games");

/**
 * @param {URLSearchParams} query
 * @param {GameList} list
 * @param {number} gone the rows of this page whose games have left it, which moves the later ones up
 */
function pageLinks(query, { offset, limit, total }, gone) {
	/**
	 * @param {string} text
	 * @param {number} to
	 */
	function link(text, to) {
		const there = new URLSearchParams(query);
		if (to > 0) there.set("offset", String(to));
		else there.delete("offset");
		return html("a", { class: "button", href: addressOf(there) }, text);
	}
	return [
		offset > 0 && link(t("saved.newer"), offset - limit),
		offset + limit - gone < total && link(t("saved.older"), offset + limit - gone),
	];
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function showSaved(main, signal) {
	let query = new URLSearchParams(location.hash.split("?").slice(1).join("?"));
	const [inBin, nextList] = [query.get("bin") === "yes", latestOnly(signal)];
	const [summary, problem] = [html("p", { class: "muted", role: "status" }), html("p", { class: "problem", role: "alert" })];
	const [head, rows, pager] = [html("div", { class: "list-head" }), html("ul", { class: "saved-games" }), html("div", { class: "pager" })];
	const binLink = html("a", { href: "#/games?bin=yes" });

	/**
	 * @param {GameList} list
	 * @param {AbortSignal} current
	 */
	function show(list, current) {
		/** @param {GameList} now */
		const count = (now) => {
			say(summary, now.summary);
			say(binLink, t("saved.bin_count", { Games: now.inBin }));
			binLink.hidden = inBin || now.inBin === 0;
			fill(pager, ...pageLinks(query, { ...list, total: now.total }, list.total - now.total));
		};
		const recount = () => get(`games?${query}`, current).then(count, () => {}); // the row has told what happened
		const { offset: _, limit: __, ...filter } = Object.fromEntries(query);
		say(problem, "");
		fill(head, summary, !inBin && list.total > 0 && reviewAllBar(filter, current, load));
		fill(rows, ...list.games.map((game) => gameRow(game, inBin, recount)));
		rows.hidden = list.games.length === 0;
		count(list);
	}

	/** @param {unknown} error */
	function refuse(error) {
		say(problem, explain(error));
		for (const part of [head, rows, pager]) fill(part);
		rows.hidden = true;
		whenBack(error, load, signal);
	}

	async function load() {
		const current = nextList();
		try {
			show(await get(`games?${query}`, current), current);
		} catch (error) {
			if (!current.aborted) refuse(error);
		}
	}

	/** @param {URLSearchParams} filters */
	function search(filters) {
		if (inBin) filters.set("bin", "yes");
		const before = new URLSearchParams(query);
		before.delete("offset");
		if (signal.aborted || String(before) === String(filters)) return;
		query = filters;
		history.replaceState(history.state, "", addressOf(query));
		load();
	}

	/** @type {unknown} */
	let refusal;
	/** @type {GameList} */
	const list = await get(`games?${query}`, signal).catch((error) => {
		// A filter that is refused still shows in its box, where it can be put right.
		if (query.size === 0 || error instanceof Unreachable) throw error;
		refusal = error;
		return get("games", signal);
	});
	const onPaste = (/** @type {ClipboardEvent} */ event) => {
		const text = event.clipboardData?.getData("text");
		if (text && !isTyping(event)) importFiles([new Blob([text])]);
	};
	addEventListener("paste", onPaste, { signal });
	setTitle(inBin ? t("saved.bin") : t("header.games"));
	main.className = "sheet";
	const action = inBin
		? html("a", { class: "button", href: "#/games" }, t("saved.title"))
		: button({ class: "primary" }, askImport, t("import.games"));
	const hint = inBin ? t("saved.about_bin") : t("saved.about");
	const canSearch = list.total > 0 || query.size > Number(inBin);
	fill(
		main,
		html("div", { class: "titlebar" }, html("h1", {}, inBin ? t("saved.bin") : t("saved.title")), action),
		problemList(list.problems),
		unsavedList(list.unsaved),
		canSearch && searchForm(query, list.titles, search, signal),
		problem,
		head,
		rows,
		pager,
		html("p", { class: "muted list-foot" }, `${hint} `, binLink),
	);
	show(list, nextList());
	if (refusal) refuse(refusal);
	keepPlace(() => addressOf(query), signal);
}
