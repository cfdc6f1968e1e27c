import { button, enable, form, html, labelled, say } from "./dom.js";
import { t } from "./words.js";

/** @import {GameTitle} from "./types.js" */

/** How long typing must pause before the list follows it, in milliseconds. */
const typingPause = 250;

/**
 * Returns the search box with the filters behind it.
 * @param {URLSearchParams} query the filters to start from
 * @param {GameTitle[]} titles
 * @param {(query: URLSearchParams) => unknown} onChange
 * @param {AbortSignal} signal
 */
export function searchForm(query, titles, onChange, signal) {
	/**
	 * @param {string} name
	 * @param {import("./dom.js").Attributes} attributes
	 */
	const box = (name, attributes = {}) =>
		html("input", { name, value: query.get(name) ?? "", autocomplete: "off", spellcheck: "false", ...attributes });
	/**
	 * @param {string} name
	 * @param {Record<string, string>} texts by their values
	 */
	function choice(name, texts) {
		const chosen = query.get(name) ?? "";
		// An address may hold a value that is not on offer, such as a board of another size.
		const options = Object.entries({ "": t("filter.any"), ...texts, ...(chosen && !Object.hasOwn(texts, chosen) && { [chosen]: chosen }) });
		return html("select", { name }, ...options.map(([value, text]) => html("option", { value, selected: value === chosen }, text)));
	}

	const results = {
		win: t("filter.won"),
		loss: t("filter.lost"),
		draw: t("filter.drawn"),
		first: "1-0",
		second: "0-1",
		none: t("filter.unfinished"),
	};
	const sources = {
		played: t("filter.played"),
		imported: t("filter.imported"),
		games: t("filter.no_analyses"),
		analysis: t("common.analysis_board"),
	};
	const filters = html(
		"div",
		{ class: "filters", id: "filters" },
		labelled(t("filter.whose"), choice("mine", { "": t("filter.anybodys"), yes: t("filter.mine") })),
		labelled(t("filter.player"), box("player")),
		labelled(t("common.side"), choice("color", { first: t("filter.first"), second: t("filter.second") })),
		labelled(t("filter.result"), choice("result", results)),
		labelled(t("common.game"), choice("game", Object.fromEntries(titles.map(({ id, title }) => [id, title])))),
		labelled(t("filter.opening"), box("opening", { placeholder: t("filter.name_or_eco") })),
		labelled(t("filter.since"), box("since", { placeholder: t("filter.date") })),
		labelled(t("filter.until"), box("until", { placeholder: t("filter.date") })),
		labelled(t("filter.source"), choice("source", sources)),
		labelled(t("common.position_or_fen"), box("position")),
	);
	const text = box("text", { type: "search", "aria-label": t("filter.search_games"), placeholder: t("filter.search_for") });
	const controls = [text, ...filters.querySelectorAll("input"), ...filters.querySelectorAll("select")];
	const filtersSet = () => controls.filter((control) => control !== text && control.value.trim()).length;
	const toggle = button({ "aria-controls": "filters" }, () => show(filters.hidden !== false));
	const clear = button({ class: "quiet" }, clearAll, t("filter.clear"));
	filters.append(clear);

	/** @param {boolean} open */
	function show(open) {
		filters.hidden = !open;
		toggle.ariaExpanded = String(open);
	}

	function count() {
		say(toggle, filtersSet() > 0 ? t("filter.filters_set", { Number: filtersSet() }) : t("filter.filters"));
		enable(clear, filtersSet() > 0);
	}

	let timer = 0;
	function changed() {
		clearTimeout(timer);
		count();
		onChange(new URLSearchParams(controls.filter(({ value }) => value.trim()).map(({ name, value }) => [name, value.trim()])));
	}

	function clearAll() {
		for (const control of controls.slice(1)) control.value = "";
		changed();
	}

	const element = form(
		{ role: "search", class: "search" },
		changed,
		text,
		toggle,
		filters,
		html("button", { hidden: true }, t("filter.search")),
	);
	// Half a date or half a position is an error, so those wait until they are left or pasted.
	const isWhole = (/** @type {Event} */ event) =>
		!(event.target instanceof HTMLInputElement && ["since", "until", "position"].includes(event.target.name)) ||
		(event instanceof InputEvent && event.inputType === "insertFromPaste");
	element.addEventListener("input", (event) => {
		clearTimeout(timer);
		if (isWhole(event)) timer = setTimeout(changed, typingPause);
	});
	element.addEventListener("change", changed);
	signal.addEventListener("abort", () => clearTimeout(timer));
	count();
	show(filtersSet() > 0 && matchMedia("(min-width: 621px)").matches);
	return element;
}
