import { explain } from "./api.js";
import { button, form, html, labelled, redraw, say } from "./dom.js";
import { complain, openDialog } from "./notice.js";
import { addPerson, changePerson, people } from "./prefs.js";
import { t } from "./words.js";

/** @import {Person} from "./types.js" */

/** @returns {[HTMLElement, (change: () => Promise<unknown>) => () => unknown]} a place for a refusal, and a maker of actions that use it */
function refusals() {
	const problem = html("p", { class: "problem", role: "alert" });
	return [problem, (change) => () => change().then(redraw, (error) => say(problem, explain(error)))];
}

const nameBox = (/** @type {string} */ value, required = true) => html("input", { value, required, maxlength: 60, autocomplete: "off" });

export function askWho() {
	const [problem, attempt] = refusals();
	const row = (/** @type {Person} */ person) =>
		html(
			"li",
			{},
			button(
				{ "aria-current": person.current && "true" },
				attempt(() => changePerson("choose", {}, person.id)),
				html("bdi", {}, person.label),
			),
			button({ class: "quiet", "aria-label": t("people.edit_named", { Name: person.label }) }, () => editPerson(person), t("people.edit")),
		);
	const name = nameBox("");
	const add = attempt(() => addPerson(name.value));
	openDialog(
		t("people.who"),
		() => [
			html("p", { class: "muted" }, t("people.about")),
			html("ul", { class: "people" }, ...people.people.map(row)),
			...people.problems.map((text) => html("p", { class: "problem" }, text)),
			form({ class: "add-person" }, add, labelled(t("people.new"), name), html("button", {}, t("people.add"))),
			problem,
		],
		t("common.close"),
	);
}

/** @param {Person} person */
export function editPerson(person) {
	const [problem, attempt] = refusals();
	const name = nameBox(person.name, person.name !== "");
	const aliases = html("textarea", { rows: 3, spellcheck: "false" }, person.aliases.join("\n"));
	const save = attempt(() => changePerson("names", { name: name.value, names: aliases.value.split("\n") }, person.id));
	openDialog(person.label, () => [
		form(
			{ class: "stack" },
			save,
			labelled(t("people.name"), name),
			labelled(t("people.aliases"), aliases),
			html("p", { class: "muted" }, t("people.about_aliases")),
			problem,
			html("button", { class: "primary" }, t("people.save")),
		),
		!person.first && button({ class: "danger" }, () => askRemove(person), t("people.remove")),
	]);
}

/** @param {Person} person */
function askRemove(person) {
	const [problem, attempt] = refusals();
	const remove = attempt(() => changePerson("remove", {}, person.id));
	const dialog = openDialog(t("people.ask_remove", { Name: person.label }), () => [
		html("p", {}, t("people.games_stay")),
		problem,
		button({ class: "danger" }, remove, t("people.yes_remove")),
	]);
	/** @type {HTMLElement | null} */ (dialog.querySelector(".quiet"))?.focus();
}

/**
 * Returns the start page's field: a box for a name until there is one, and then the way to the other people.
 * @param {() => unknown} onSwitch called when the name turns out to be somebody else's
 */
export function personField(onSwitch) {
	const { id, name } = people.current;
	if (name)
		return labelled(
			t("people.playing_as"),
			button({ class: "person", "aria-label": t("people.playing_as_named", { Name: name }) }, askWho, html("bdi", {}, name)),
		);
	const box = html("input", { name: "name", maxlength: 60, autocomplete: "nickname", placeholder: t("people.optional") });
	box.addEventListener("change", async () => {
		if (box.value.trim() === "") return;
		try {
			// Until the page is left, the name can still be corrected here.
			const corrects = people.current.id === id && people.current.name !== "";
			await (corrects
				? changePerson("names", { name: box.value, names: people.current.aliases })
				: changePerson("introduce", { name: box.value }));
			if (people.current.id !== id) onSwitch();
		} catch (error) {
			complain(error);
		}
	});
	return labelled(t("people.your_name"), box);
}
