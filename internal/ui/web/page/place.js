// The place in the list of games, which is kept while one of them is open, and over a reload.

/** @returns {{hash?: string, top?: number}} */
function read() {
	try {
		return JSON.parse(sessionStorage.getItem("plywood.place") ?? "{}");
	} catch {
		return {};
	}
}

/** @param {{hash?: string, top?: number}} place */
function write(place) {
	try {
		sessionStorage.setItem("plywood.place", JSON.stringify(place));
	} catch {
		// Where the browser refuses storage, the address still holds the filter and the page.
	}
}

/** Returns the address of the list as it was left. */
export const listAddress = () => read().hash ?? "#/games";

export const forgetPlace = () => write({});

/**
 * Scrolls back to where this list was left, and notes where it is left next.
 * @param {() => string} address of the list as it is now
 * @param {AbortSignal} signal
 */
export function keepPlace(address, signal) {
	const { hash, top } = read();
	if (hash === address()) scrollTo(0, top ?? 0);
	const note = () => write({ hash: address(), top: scrollY });
	addEventListener("pagehide", note, { signal });
	signal.addEventListener("abort", note);
}
