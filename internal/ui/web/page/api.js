import { languages, t, words } from "./words.js";

/** The server could not be reached. */
export class Unreachable extends Error {
	constructor() {
		super(t("trouble.unreachable"));
	}
}

/**
 * Returns a handler for a failed transfer, which is the server's doing unless the page dropped the request.
 * @param {AbortSignal | null} [signal]
 */
function failure(signal) {
	return (/** @type {unknown} */ error) => {
		throw signal?.aborted ? error : new Unreachable();
	};
}

let person = "";

/**
 * Makes every later request that of a person.
 * @param {string} id
 */
export function askAs(id) {
	person = encodeURIComponent(id);
}

/**
 * Returns the address of a route that is to answer in a language. Left to itself, it answers in that of --lang, or else in English.
 * @param {string} path
 */
export function routeAddress(path, code = words.code) {
	if (code === "en" && !languages.fixed) return `api/${path}`;
	return `api/${path}${path.includes("?") ? "&" : "?"}lang=${code}`;
}

/**
 * @param {string} path
 * @param {RequestInit} init
 * @param {string} [code] of the language, if it is not the page's
 */
async function request(path, init, code) {
	const response = await fetch(routeAddress(path, code), { ...init, headers: { "Plywood-Person": person } }).catch(failure(init.signal));
	if (response.status === 503) throw new Unreachable();
	if (!response.ok) {
		const body = await response.json().catch(() => ({}));
		throw new Error(body.error ?? t("trouble.refused", { Status: response.status }));
	}
	return response;
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {string} [code] of the language, if it is not the page's
 * @returns {Promise<any>}
 */
export async function get(path, signal, code) {
	return (await request(path, { signal }, code)).json().catch(failure(signal));
}

/**
 * @param {string} path
 * @param {object} body sent as it is if it is a Blob, and else as JSON
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function post(path, body, signal) {
	const response = await request(path, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body), signal });
	return response.json().catch(failure(signal));
}

/**
 * Reads server-sent events to their end. EventSource would hide the reason for a refusal, and cannot post.
 * @param {string} path
 * @param {object | undefined} body
 * @param {AbortSignal} signal
 * @param {(event: any) => void} receive
 */
export async function stream(path, body, signal, receive) {
	const response = await request(path, body ? { method: "POST", body: JSON.stringify(body), signal } : { signal });
	const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
	for (let pending = ""; reader; ) {
		const { done, value } = await reader.read().catch(failure(signal));
		signal.throwIfAborted();
		if (done) return;
		const events = (pending + value).split("\n\n");
		pending = events.pop() ?? "";
		for (const event of events.map((text) => JSON.parse(text.slice("data: ".length)))) {
			if (event.error) throw event.stopped ? new Unreachable() : new Error(event.error);
			receive(event);
		}
	}
}

/**
 * Returns what to tell the person, which is nothing if the page itself dropped the request.
 * @param {unknown} error
 */
export function explain(error) {
	if (error instanceof DOMException && error.name === "AbortError") return "";
	return error instanceof Error ? error.message : String(error);
}

/**
 * Runs an action once the server answers again, if the error was that it did not.
 * @param {unknown} error
 * @param {() => unknown} action
 * @param {AbortSignal} [signal]
 */
export function whenBack(error, action, signal) {
	if (!(error instanceof Unreachable) || signal?.aborted) return;
	const retry = () => whenBack(error, action, signal);
	setTimeout(
		() => fetch(".", { method: "HEAD", cache: "no-store", signal }).then((answer) => (answer.ok ? action() : retry()), retry),
		1000,
	);
}

/**
 * Returns a function that gives a new signal each time, and aborts the one before.
 * @param {AbortSignal} outer
 */
export function latestOnly(outer) {
	let current = new AbortController();
	outer.addEventListener("abort", () => current.abort());
	return () => {
		current.abort();
		current = new AbortController();
		if (outer.aborted) current.abort();
		return current.signal;
	};
}
