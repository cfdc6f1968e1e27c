import { explain, post } from "./api.js";
import { form, html, labelled } from "./dom.js";
import { notify, openDialog } from "./notice.js";

/**
 * Saves a file's games. One good game opens its review, and anything else is reported.
 * @param {Blob} file
 * @param {string} game the one to take where the file names none
 * @returns {Promise<boolean>} whether any game was read
 */
export async function importFile(file, game = "") {
	notify("Importing…", { lasting: true });
	/** @type {{ids: string[], summary: string, problems: string[]}} */
	const { ids, summary, problems } = await post(`import?game=${encodeURIComponent(game)}`, file).catch((error) => ({
		ids: [],
		summary: "Nothing was imported.",
		problems: [explain(error)],
	}));
	notify("");
	if (ids.length === 1 && problems.length === 0) {
		location.assign(`#/review/${encodeURIComponent(ids[0])}`);
		return true;
	}
	const place = file instanceof File ? `${file.name}: ` : "";
	const list = problems.length > 0 && html("ul", { class: "problem" }, ...problems.map((text) => html("li", {}, place + text)));
	openDialog(summary, () => [list], "Close").addEventListener("close", () => {
		if (ids.length === 0) return;
		if (location.hash === "#/games") dispatchEvent(new HashChangeEvent("hashchange"));
		else location.assign("#/games");
	});
	return ids.length > 0;
}

export function askImport() {
	const text = html("textarea", { rows: 8, spellcheck: "false" });
	const file = html("input", { type: "file" });
	const game = html("input", { placeholder: "Optional, such as renju", autocomplete: "off" });
	openDialog("Import games", (close) => {
		const send = async () => (await importFile(file.files?.[0] ?? new Blob([text.value]), game.value.trim())) && close();
		const fields = [
			labelled("Paste PGN, a .psq record or a list of moves", text),
			labelled("Or choose a file", file),
			labelled("The game, if the text names none", game),
		];
		return [form({ class: "stack" }, send, ...fields, html("button", { class: "primary" }, "Import"))];
	});
}

export function acceptDrops() {
	addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
	addEventListener("drop", async (event) => {
		const files = [...(event.dataTransfer?.files ?? [])];
		if (files.length > 0) event.preventDefault();
		for (const file of files) await importFile(file);
	});
}
