import { explain, post } from "./api.js";
import { form, html, labelled } from "./dom.js";
import { notify, openDialog } from "./notice.js";

/** @param {string} text */
export function looksLikeFEN(text) {
	return /^(\w+\/){7}\w+( .*)?$/.test(text.trim());
}

/**
 * @param {Blob} file
 * @param {string} game
 * @returns {Promise<import("./types.js").Imported>}
 */
async function send(file, game) {
	try {
		if (file.size < 200 && looksLikeFEN(await file.text()))
			throw new Error("This is a position, not a game. To play from it, paste it on the Play page.");
		return await post(`import?game=${encodeURIComponent(game)}`, file);
	} catch (error) {
		return { ids: [], summary: "Nothing was imported.", problems: [explain(error)] };
	}
}

/**
 * Saves the games of some files. One good game opens its review, and anything else is reported.
 * @param {Blob[]} files
 * @param {string} game the one to take where a file names none
 * @returns {Promise<boolean>} whether any game was read
 */
export async function importFiles(files, game = "") {
	notify("Importing…", { lasting: true });
	/** @type {string[][]} */
	const [ids, summaries, problems] = [[], [], []];
	for (const file of files) {
		const [result, place] = [await send(file, game), file instanceof File ? `${file.name}: ` : ""];
		ids.push(...result.ids.slice(0, 2));
		summaries.push(place + result.summary);
		problems.push(...result.problems.map((text) => place + text));
	}
	notify("");
	if (ids.length === 1 && problems.length === 0) {
		location.assign(`#/review/${encodeURIComponent(ids[0])}`);
		return true;
	}
	const list = problems.length > 0 && html("ul", { class: "problem" }, ...problems.map((text) => html("li", {}, text)));
	openDialog("Import", () => [...summaries.map((text) => html("p", {}, text)), list], "Close").addEventListener("close", () => {
		if (ids.length === 0) return;
		if (location.hash === "#/games") dispatchEvent(new HashChangeEvent("hashchange"));
		else location.assign("#/games");
	});
	return ids.length > 0;
}

export function askImport() {
	const text = html("textarea", { rows: 8, spellcheck: "false" });
	const file = html("input", { type: "file", multiple: true });
	const game = html("input", { placeholder: "Optional, such as renju", autocomplete: "off" });
	openDialog("Import games", (close) => {
		const submit = async () =>
			(await importFiles(file.files?.length ? [...file.files] : [new Blob([text.value])], game.value.trim())) && close();
		const fields = [
			labelled("Paste PGN, a .psq record or a list of moves", text),
			labelled("Or choose a file", file),
			labelled("The game, if the text names none", game),
		];
		return [form({ class: "stack" }, submit, ...fields, html("button", { class: "primary" }, "Import"))];
	});
}

export function acceptDrops() {
	addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
	addEventListener("drop", (event) => {
		const files = [...(event.dataTransfer?.files ?? [])];
		if (files.length === 0) return;
		event.preventDefault();
		importFiles(files);
	});
}
