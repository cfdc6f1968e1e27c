// The page's text, numbers and dates in its language. The server writes the first language's words into the page.

/** @import {Languages, Words} from "./types.js" */

const root = document.documentElement;

/** @type {Languages} */
export const languages = JSON.parse(root.dataset.languages ?? "");

/** @type {Words} */
export let words = JSON.parse(root.dataset.words ?? "");

/** @param {Words} next */
export function useWords(next) {
	words = next;
	root.lang = next.code;
}

/** @param {string} tag such as de-AT */
export const baseOf = (tag) => tag.toLowerCase().split(/[-_.]/)[0];

/** The browser may know the person's region, where dates and numbers differ. */
const locale = () => navigator.languages.find((tag) => baseOf(tag) === words.code && !/[@_.]/.test(tag)) ?? words.code;

/**
 * Four digits stay together, as a rating's do.
 * @param {number} value
 */
export const number = (value) => value.toLocaleString(locale(), { useGrouping: "min2" });

/** @param {number} value from 0 to 100 */
export const percent = (value) => (Math.round(value) / 100).toLocaleString(locale(), { style: "percent" });

/** @param {string} date a day, a month or a year, or nothing */
export function dateText(date) {
	const [year, month, day] = date.split("-");
	if (!month) return year;
	return new Date(date).toLocaleDateString(locale(), {
		timeZone: "UTC",
		year: "numeric",
		month: "short",
		day: day ? "numeric" : undefined,
	});
}

/**
 * Fills a message in, and returns its parts, so that a value may be an element. Count picks the plural form.
 * @param {string} id without "page."
 * @param {Record<string, string | number | Node>} values
 */
export function phrase(id, values) {
	const forms = words.messages[id] ?? { other: id };
	const form = typeof values.Count === "number" ? new Intl.PluralRules(words.code).select(values.Count) : "other";
	return (forms[form] ?? forms.other).split(/\{\{\.(\w+)\}\}/).map((part, i) => {
		const value = i % 2 ? values[part] : part;
		return typeof value === "number" ? number(value) : value;
	});
}

/**
 * Returns a message's text. Its ID has to be written out in the call, where a test looks for it.
 * @param {string} id without "page."
 * @param {Record<string, string | number>} values
 */
export function t(id, values = {}) {
	return phrase(id, values).join("");
}

/** @param {string[]} items */
export const commas = (items) => items.reduce((Before, Next) => (Before ? t("join.comma", { Before, Next }) : Next), "");

/** @param {string[]} items of which the empty ones are left out */
export const sentences = (items) =>
	items.reduce((Before, Next) => (Before && Next ? t("join.sentences", { Before, Next }) : Before + Next), "");
