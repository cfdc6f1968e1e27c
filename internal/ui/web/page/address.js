// Browsers refuse to change the address as often as a held key repeats: Safari allows 100 times in 30 seconds.
const [burst, period, delay] = [20, 30000, 400];

/** @type {number[]} when the address was last changed at once */
let changes = [];
let timer = 0;

/**
 * Keeps a place in the address, so that a reload returns to it.
 * @param {string} hash
 * @param {AbortSignal} signal of the page
 */
export function rememberAddress(hash, signal) {
	clearTimeout(timer);
	if (hash === location.hash) return;
	// A link may have been followed, though its page has yet to open.
	const from = location.hash;
	const replace = () => !signal.aborted && location.hash === from && history.replaceState(null, "", hash);
	changes = changes.filter((time) => performance.now() - time < period);
	if (changes.length < burst) {
		changes.push(performance.now());
		replace();
	} else {
		timer = setTimeout(replace, delay);
	}
}

/** Names this tab to the server, so that its undo is its own and outlasts a reload. */
export const tab = (() => {
	const fresh = crypto.getRandomValues(new Uint32Array(3)).join("-");
	try {
		if (!sessionStorage.getItem("plywood.tab")) sessionStorage.setItem("plywood.tab", fresh);
		return sessionStorage.getItem("plywood.tab") ?? fresh;
	} catch {
		return fresh;
	}
})();
