import { explain, latestOnly, stream, Unreachable } from "./api.js";
import { notify } from "./notice.js";
import { t } from "./words.js";

const retryDelay = 1000;
// The server sends something every five seconds.
const longestSilence = 12000;
// A browser allows six connections to a server, so a hidden tab gives its own up. That also stops its clock.
const hiddenDelay = 3000;

/**
 * Follows a game until the signal, through lost connections and restarts of the server.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(state: import("./types.js").State) => void} receive
 * @param {(connected: boolean) => void} connection
 */
export function watch(id, signal, receive, connection) {
	const next = latestOnly(signal);
	let timer = 0;
	let hiding = 0;
	let lost = false;

	/** @param {string} reason */
	function retry(reason) {
		next();
		lost = true;
		notify(reason, { lasting: true });
		connection(false);
		clearTimeout(timer);
		timer = setTimeout(connect, retryDelay);
	}

	function retryAfterLoss() {
		retry(t("trouble.lost"));
	}

	async function connect() {
		const attempt = next();
		try {
			await stream(`games/${encodeURIComponent(id)}/events`, undefined, attempt, (event) => {
				clearTimeout(timer);
				timer = setTimeout(retryAfterLoss, longestSilence);
				if (lost) notify(t("trouble.connected"));
				lost = false;
				if (event.id) receive(event);
				id = event.id ?? id;
				connection(true);
			});
			retryAfterLoss();
		} catch (error) {
			if (attempt.aborted) return;
			if (error instanceof Unreachable) retryAfterLoss();
			else retry(explain(error));
		}
	}

	function pause() {
		clearTimeout(timer);
		clearTimeout(hiding);
		next();
	}

	function onVisibility() {
		if (document.hidden) {
			hiding = setTimeout(pause, hiddenDelay);
		} else {
			pause();
			connect();
		}
	}

	document.addEventListener("visibilitychange", onVisibility, { signal });
	signal.addEventListener("abort", pause);
	if (!document.hidden) connect();
}
