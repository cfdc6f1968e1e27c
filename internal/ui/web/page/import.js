import { explain, post } from "./api.js";
import { form, html, labelled } from "./dom.js";
import { notify, openDialog } from "./notice.js";

/** The usual encodings of older files, by their WHATWG names. */
const encodings = {
	"": "Unicode or Western European",
	"windows-1250": "Central European",
	"windows-1251": "Cyrillic",
	"koi8-r": "Cyrillic (KOI8-R)",
	"windows-1253": "Greek",
	"windows-1254": "Turkish",
	"windows-1257": "Baltic",
	gbk: "Simplified Chinese",
	big5: "Traditional Chinese",
	shift_jis: "Japanese",
	"euc-kr": "Korean",
};

/** @typedef {{game?: string, encoding?: string}} Reading the game to take where a file names none, and the file's encoding */

/** @param {string} text */
export function looksLikeFEN(text) {
	return /^(\w+\/){7}\w+( .*)?$/.test(text.trim());
}

/**
 * @param {Blob} file
 * @param {Reading} reading
 * @returns {Promise<import("./types.js").Imported>}
 */
async function send(file, reading) {
	try {
		if (!(file instanceof File) && file.size < 200 && looksLikeFEN(await file.text()))
			throw new Error("This is a position, not a game. To play from it, paste it on the Play page.");
		return await post(`import?${new URLSearchParams(reading)}`, file);
	} catch (error) {
		return { ids: [], summary: "Nothing was imported.", problems: [explain(error)], warnings: [] };
	}
}

/**
 * Saves the games of some files. One game without a warning opens its review, and anything else is reported.
 * @param {Blob[]} files
 * @param {Reading} reading
 * @returns {Promise<boolean>} whether any game was read
 */
export async function importFiles(files, reading = {}) {
	notify("Importing…", { lasting: true });
	/** @type {string[][]} */
	const [ids, summaries, problems] = [[], [], []];
	for (const file of files) {
		const [result, place] = [await send(file, reading), file instanceof File ? `${file.name}: ` : ""];
		ids.push(...result.ids.slice(0, 2));
		summaries.push(place + result.summary);
		problems.push(...[...result.problems, ...result.warnings].map((text) => place + text));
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
	const encoding = html("select", {}, ...Object.entries(encodings).map(([value, name]) => html("option", { value }, name)));
	let importing = false;
	openDialog("Import games", (close) => {
		const submit = async () => {
			if (importing) return;
			importing = true;
			const [files, reading] = [[...(file.files ?? [])], { game: game.value.trim() }];
			const read = await (files.length > 0
				? importFiles(files, { ...reading, encoding: encoding.value })
				: importFiles([new Blob([text.value])], reading));
			importing = false;
			if (read) close();
		};
		const fields = [
			labelled("Paste PGN, SGF or a list of moves", text),
			labelled("Or choose a file", file),
			labelled("The file's encoding, if names come out wrong", encoding),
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
