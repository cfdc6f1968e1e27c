// Which language the page is in, and the way to choose another.
import { get } from "./api.js";
import { button, html, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { openDialog } from "./notice.js";
import { recall, remember } from "./prefs.js";
import { baseOf, languages, t, useWords, words } from "./words.js";

/** @import {Choice} from "./types.js" */

/**
 * Takes the words of the language that is wanted now, and reports whether it is another. The server picks the first page's in the same order.
 * @param {AbortSignal} signal
 */
export async function followLanguage(signal) {
	const wishes = [new URLSearchParams(location.search).get("lang") ?? "", languages.fixed, recall("language")].map(baseOf);
	const code = wishes.find((wish) => languages.offered.some(({ value }) => value === wish)) ?? languages.browser;
	if (code === words.code) return false;
	useWords(await get("words", signal, code));
	return true;
}

/** @param {string} code */
function choose(code) {
	remember("language", code);
	// Only the address outranks --lang, and it lasts over a reload.
	const address = new URL(location.href);
	if (languages.fixed) address.searchParams.set("lang", code);
	else address.searchParams.delete("lang");
	history.replaceState(history.state, "", address);
	redraw();
}

function askLanguage() {
	const option = (/** @type {Choice} */ { value, name }) =>
		button({ lang: value, "aria-current": value === words.code && "true" }, () => choose(value), name);
	const dialog = openDialog(t("home.language"), () => [html("div", { class: "languages stack" }, ...languages.offered.map(option))]);
	/** @type {HTMLElement | null} */ (dialog.querySelector("[aria-current]"))?.focus();
}

/** Returns the way to the other languages. Its globe needs no reading. */
export function languageButton() {
	const name = languages.offered.find(({ value }) => value === words.code)?.name ?? "";
	const label = t("join.colon", { Label: t("home.language"), Text: name });
	return button({ class: "quiet language", "aria-label": label, "aria-haspopup": "dialog" }, askLanguage, icon("globe"), name);
}
