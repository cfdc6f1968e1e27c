// The person at this page, and their preferences. The data folder keeps them, and the server writes them into the page.
import { askAs, get, post } from "./api.js";

/** @import {People, PersonRequest} from "./types.js" */

/** @type {People} */
export let people = JSON.parse(document.documentElement.dataset.people ?? "");

/** Tells that the person, or something of theirs, has changed. */
export const personEvents = new EventTarget();

/** @param {People} next */
function adopt(next) {
	const address = new URL(location.href);
	// A language in the address was the last person's choice.
	if (next.current.id !== people.current.id) address.searchParams.delete("lang");
	people = next;
	askAs(people.current.id);
	// The address names the person, so that a reload keeps them while another device chooses somebody else.
	if (people.people.length > 1) address.searchParams.set("person", people.current.id);
	else address.searchParams.delete("person");
	history.replaceState(history.state, "", address);
	personEvents.dispatchEvent(new Event("change"));
}

/** Requests go one at a time, so that a late answer cannot undo a change. */
let queue = Promise.resolve();

/** @param {() => Promise<unknown>} work */
function inTurn(work) {
	const done = queue.then(work);
	queue = done.then(
		() => {},
		() => {},
	);
	return done;
}

/** Resolves when the server has heard of every change so far. */
export const settled = () => queue;

/** @type {Record<string, string>} Choices that the server does not have yet. Where it cannot keep them, they last as long as the page. */
let unsaved = {};

/** @param {People} next */
function adoptPerson(next) {
	if (next.current.id !== people.current.id) unsaved = {};
	adopt(next);
}

/** @param {AbortSignal} signal */
export const refreshPeople = (signal) => inTurn(async () => adoptPerson(await get("people", signal)));

/** @param {string} name */
export const addPerson = (name) => inTurn(async () => adoptPerson(await post("people", { name })));

/**
 * @param {"choose" | "introduce" | "names" | "claim" | "disown" | "prefer" | "remove"} action
 * @param {PersonRequest} body
 */
export function changePerson(action, body = {}, id = people.current.id) {
	return inTurn(async () => adoptPerson(await post(`people/${encodeURIComponent(id)}/${action}`, body)));
}

/** @param {string} name */
export function recall(name) {
	return name === "name" ? people.current.name : (unsaved[name] ?? people.current.preferences[name] ?? "");
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
	unsaved[name] = value;
	changePerson("prefer", { preferences: { [name]: value } }).then(
		() => unsaved[name] === value && delete unsaved[name],
		() => {}, // a game says so if the data folder cannot be written
	);
}

/** Moves what the first release kept in this browser to the data folder. What is there already wins. */
async function takeOverStorage() {
	const names = ["level", "side", "clock", "theme", "muted"];
	const stored = (/** @type {string} */ name) => localStorage.getItem(`plywood.${name}`) ?? "";
	const missing = () =>
		Object.fromEntries(names.filter((name) => stored(name) && !people.current.preferences[name]).map((name) => [name, stored(name)]));
	unsaved = missing();
	// The name may be one that is refused, such as Player.
	if (stored("name").trim()) await changePerson("introduce", { name: stored("name") }).catch(() => {});
	const preferences = missing();
	if (Object.keys(preferences).length > 0) await changePerson("prefer", { preferences });
	for (const name of [...names, "name"]) localStorage.removeItem(`plywood.${name}`);
}

adopt(people);
/** Resolves once the person is known for sure. A browser may refuse its storage, which then holds nothing. */
export const ready = takeOverStorage().catch(() => {});
