import { explain, get, post } from "./api.js";
import { button, fill, html, say } from "./dom.js";
import { endGesture } from "./gestures.js";
import { complain, openDialog } from "./notice.js";
import { changePerson } from "./prefs.js";
import { reviewAllBar } from "./reviewall.js";
import { sentences, t } from "./words.js";

/** @import {Imported, ImportProgress, WhichPlayer, PlayerAnswer} from "./types.js" */

/** @typedef {{game?: string, encoding?: string}} Reading the game to take where a file names none, and the file's encoding */

/** How often progress is asked for, in milliseconds. An import that is quicker shows none. */
const pollInterval = 400;

/**
 * Returns the result of an import that did not begin or did not end.
 * @param {string} summary
 * @param {string} problem
 * @returns {Imported}
 */
export const failed = (summary, problem) => ({ ids: [], games: 0, summary, problems: [problem], warnings: [], yours: "", toReview: {} });

/**
 * @param {string} place a file's name, or "" for pasted text
 * @param {string} text
 */
const placed = (place, text) => (place ? t("join.colon", { Label: place, Text: text }) : text);

/**
 * The browser streams the file from its disk, so neither side holds it.
 * @param {Blob} file
 * @param {Reading} reading
 * @param {(progress: ImportProgress) => void} show
 * @param {AbortSignal} stop
 * @returns {Promise<Imported>}
 */
async function send(file, reading, show, stop) {
	const [path, upload] = [`imports/${crypto.getRandomValues(new Uint32Array(2)).join("-")}`, new AbortController()];
	/** @type {(result: Imported) => void} */
	let onStopped = () => {};
	const stopped = new Promise((resolve) => {
		onStopped = resolve;
	});
	let begun = false;
	const poll = async () => {
		try {
			if (stop.aborted) return onStopped(await post(`${path}/stop`, {}, upload.signal));
			show(await get(path, upload.signal));
			begun = true;
		} catch {
			// The import has not begun yet, or has just ended. The upload tells of any real fault.
		}
		if (!upload.signal.aborted) setTimeout(poll, pollInterval);
	};
	const first = setTimeout(poll, pollInterval);
	try {
		return await Promise.race([post(`${path}?${new URLSearchParams(reading)}`, file, upload.signal), stopped]);
	} catch (error) {
		return failed(begun ? t("import.broke_off") : t("import.nothing"), explain(error));
	} finally {
		clearTimeout(first);
		upload.abort();
	}
}

/**
 * Imports files one by one, behind a dialog that can stop them.
 * @param {Blob[]} files
 * @param {Reading} reading
 */
export async function sendAll(files, reading) {
	const [stop, over] = [new AbortController(), new AbortController()];
	const [bar, text] = [html("progress", { "aria-label": t("import.progress") }), html("p", {}, t("import.running"))];
	/** @type {HTMLDialogElement | undefined} */
	let dialog;
	const timer = setTimeout(() => {
		dialog = openDialog(t("import.title"), () => [text, bar], t("common.stop"));
		// Only its button and Escape stop an import, and not a stray click beside it or a change of page.
		dialog.classList.add("lasting");
		dialog.addEventListener("close", () => stop.abort());
	}, pollInterval);
	addEventListener("beforeunload", (event) => event.preventDefault(), { signal: over.signal });
	const results = [];
	for (const file of files) {
		const place = file instanceof File ? file.name : "";
		const show = (/** @type {ImportProgress} */ { share, text: sentence }) => {
			say(text, files.length > 1 ? placed(place, sentence) : sentence);
			if (share > 0) bar.value = share;
			else bar.removeAttribute("value");
		};
		if (!stop.signal.aborted) results.push({ place, ...(await send(file, reading, show, stop.signal)) });
	}
	over.abort();
	clearTimeout(timer);
	dialog?.close();
	return results;
}

/**
 * @param {WhichPlayer} question
 * @param {(answer?: PlayerAnswer) => void} then
 */
function whichPlayer({ text, answers, none }, then) {
	const choose = (/** @type {PlayerAnswer | undefined} */ answer) => () =>
		changePerson(answer ? "claim" : "disown", { names: (answer ? [answer] : answers).map(({ name }) => name) }).then(
			() => then(answer),
			complain,
		);
	return [html("h3", {}, text), ...answers.map((answer) => button({}, choose(answer), answer.text)), button({}, choose(undefined), none)];
}

/**
 * Tells what has been imported, asks which player the person is, and offers to review the games.
 * @param {(Imported & {place: string})[]} results
 * @returns {Promise<unknown>} resolved when the report is closed
 */
export function report(results) {
	const problems = results.flatMap(({ place, problems, warnings }) => [...problems, ...warnings].map((text) => placed(place, text)));
	const games = results.reduce((sum, { games }) => sum + games, 0);
	const largestFirst = results.toSorted((a, b) => b.games - a.games);
	const { question, toReview } = largestFirst.find(({ question }) => question) ?? largestFirst[0];
	const [next, closed] = [html("div", { class: "stack" }), new AbortController()];
	const dialog = openDialog(
		t("import.title"),
		() => [
			...results.map(({ place, summary, yours }) => html("p", {}, placed(place, sentences([summary, yours])))),
			games > 0 && next,
			problems.length > 0 && html("ul", { class: "problem" }, ...problems.map((text) => html("li", {}, text))),
		],
		t("common.close"),
	);
	const leave = /** @type {HTMLElement} */ (dialog.querySelector(".quiet"));
	const offerReview = (/** @type {PlayerAnswer | undefined} */ answer) => {
		if (games === 1 && problems.length === 0) return dialog.close();
		const yours = answer && results.length === 1 && html("p", { role: "status" }, answer.yours);
		fill(next, yours, reviewAllBar(answer?.toReview ?? toReview, closed.signal));
		endGesture();
		leave.focus();
	};
	if (question) fill(next, ...whichPlayer(question, offerReview));
	else if (games > 0) offerReview(undefined);
	leave.focus(); // a second Enter, meant for Import, must not answer
	return new Promise((resolve) => dialog.addEventListener("close", () => resolve(closed.abort())));
}
