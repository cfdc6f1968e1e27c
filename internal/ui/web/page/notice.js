import { explain, Unreachable, whenBack } from "./api.js";
import { button, html, say } from "./dom.js";
import { endGesture } from "./gestures.js";
import { t } from "./words.js";

let timer = 0;

/**
 * Shows a message above the page. An empty one clears it.
 * @param {string} text
 * @param {{lasting?: boolean}} options
 */
export function notify(text, { lasting = false } = {}) {
	const element = document.getElementById("notice");
	if (!element) return;
	clearTimeout(timer);
	say(element, text);
	if (text && !lasting) timer = setTimeout(() => say(element, ""), 2000 + 60 * text.length);
}

/**
 * Shows an error above the page. That the server is gone stays until it is back.
 * @param {unknown} error
 */
export function complain(error) {
	const text = explain(error);
	if (text) notify(text, { lasting: error instanceof Unreachable });
	whenBack(error, () => document.getElementById("notice")?.textContent === text && notify(""));
}

/**
 * Opens a dialog that Escape, a click outside and its last button all close. With the class "lasting", a click outside does not.
 * @param {string} title
 * @param {(close: () => void) => import("./dom.js").Child[]} content
 * @param {string} dismissal
 */
export function openDialog(title, content, dismissal = t("common.cancel")) {
	const dialog = html("dialog", { "aria-label": title });
	const close = () => {
		endGesture();
		dialog.close();
	};
	dialog.append(html("div", { class: "stack" }, html("h2", {}, title), ...content(close), button({ class: "quiet" }, close, dismissal)));
	dialog.addEventListener("pointerdown", (event) => event.target === dialog && !dialog.classList.contains("lasting") && close());
	dialog.addEventListener("close", () => dialog.remove());
	document.body.append(dialog);
	dialog.showModal();
	endGesture();
	return dialog;
}

/**
 * Falls back on a dialog where the browser keeps the clipboard to itself, as it does off loopback.
 * @param {string} what
 * @param {string} text
 * @param {string} copied what to say once it is
 */
export async function copy(what, text, copied) {
	try {
		await navigator.clipboard.writeText(text);
		notify(copied);
	} catch {
		const box = html("textarea", { readonly: true, rows: 3, "aria-label": what }, text);
		openDialog(what, () => [box], t("common.close"));
		box.select();
	}
}
