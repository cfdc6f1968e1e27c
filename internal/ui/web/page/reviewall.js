import { explain, latestOnly, post, whenBack } from "./api.js";
import { button, html, say } from "./dom.js";
import { t } from "./words.js";

/** @import {GameFilter, ReviewAll, ReviewAllRequest} from "./types.js" */

/**
 * Returns the button that reviews a filter's games in the background, which turns into their progress.
 * @param {GameFilter} filter
 * @param {AbortSignal} signal
 * @param {() => unknown} [onEnd] called when the reviews have ended or been stopped
 * @param {() => unknown} [onProgress] called when more games are done, and others are still to come
 */
export function reviewAllBar(filter, signal, onEnd, onProgress) {
	const start = button({ hidden: true }, () => ask("start"));
	const stop = button({ hidden: true }, () => ask("stop"), t("common.stop"));
	const progress = html("progress", { hidden: true, "aria-label": t("saved.reviewed") });
	const text = html("span", { class: "muted" });
	const bar = html("div", { class: "review-all", hidden: true }, start, progress, text, stop);
	const nextRequest = latestOnly(signal);
	let wasRunning = false;

	/** @param {ReviewAllRequest["action"]} [action] */
	async function ask(action) {
		const current = nextRequest();
		try {
			/** @type {ReviewAll} */
			const state = await post("reviews", { filter, action }, current);
			// Short games may all be done before the first answer.
			wasRunning ||= action === "start";
			show(state);
			if (state.running) setTimeout(() => current.aborted || ask(), 2000);
		} catch (error) {
			if (current.aborted) return;
			say(text, explain(error));
			whenBack(error, ask, current);
		}
	}

	/** @param {ReviewAll} state */
	function show({ running, done, total, text: sentence, offer }) {
		const hadFocus = bar.contains(document.activeElement);
		if (wasRunning && running && done > progress.value) onProgress?.();
		say(start, offer);
		say(text, sentence);
		Object.assign(progress, { hidden: !running, max: Math.max(total, 1), value: done });
		start.hidden = running || offer === "";
		stop.hidden = !running;
		bar.hidden = start.hidden && sentence === "";
		if (hadFocus) (running ? stop : start).focus();
		if (wasRunning && !running) onEnd?.();
		wasRunning = running;
	}

	ask();
	return bar;
}
