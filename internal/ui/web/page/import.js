import { form, html, labelled, redraw } from "./dom.js";
import { failed, report, sendAll } from "./importrun.js";
import { openDialog } from "./notice.js";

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

/** @param {string} text */
export function looksLikeFEN(text) {
	return /^(\w+\/){7}\w+( .*)?$/.test(text.trim());
}

/** @param {Blob} file */
const isPastedPosition = async (file) => !(file instanceof File) && file.size < 200 && looksLikeFEN(await file.text());

/**
 * Saves the games of some files. One game opens its review, at once if there is nothing to tell or to ask.
 * @param {Blob[]} files
 * @param {import("./importrun.js").Reading} reading
 * @returns {Promise<boolean>} whether any game was read
 */
export async function importFiles(files, reading = {}) {
	const results = (await isPastedPosition(files[0]))
		? [{ place: "", ...failed("Nothing was imported.", "This is a position, not a game. To use it, paste it on the Play page.") }]
		: await sendAll(files, reading);
	const ids = results.flatMap(({ ids }) => ids);
	const single = ids.length === 1 && results.every(({ problems, warnings }) => problems.length + warnings.length === 0);
	const goOn = () => {
		if (single) location.assign(`#/review/${encodeURIComponent(ids[0])}`);
		else if (ids.length > 0 && location.hash === "#/games") redraw();
		else if (ids.length > 0) location.assign("#/games");
	};
	if (single && !results.some(({ question }) => question)) goOn();
	else report(results).then(goOn);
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
