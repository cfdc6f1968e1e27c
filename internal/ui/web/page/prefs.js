// Where the browser refuses storage, choices last as long as the page.
/** @type {Map<string, string>} */
const held = new Map();

/** @param {string} name */
export function recall(name) {
	try {
		return held.get(name) ?? localStorage.getItem(`plywood.${name}`) ?? "";
	} catch {
		return "";
	}
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
	try {
		localStorage.setItem(`plywood.${name}`, value);
	} catch {
		held.set(name, value);
	}
}
