import { form, html, labelled, redraw } from "./dom.js";
import { failed, report, sendAll } from "./importrun.js";
import { openDialog } from "./notice.js";
import { t } from "./words.js";

/** The usual encodings of older files, by their WHATWG names. */
const encodings = () => ({
	"": t("encoding.usual"),
	"windows-1250": t("encoding.central"),
	"windows-1251": t("encoding.cyrillic"),
	"koi8-r": t("encoding.koi8"),
	"windows-1253": t("encoding.greek"),
	"windows-1254": t("encoding.turkish"),
	"windows-1257": t("encoding.baltic"),
	gbk: t("encoding.simplified"),
	big5: t("encoding.traditional"),
	shift_jis: t("encoding.japanese"),
	"euc-kr": t("encoding.korean"),
});

/** @param {string} text */
export function looksLikeFEN(text) {
	return /^\p{Quotation_Mark}?(\w+\/){7}\w+.*$/u.test(text.trim());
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
		? [{ place: "", ...failed(t("import.nothing"), t("import.is_position")) }]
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
	const game = html("input", { placeholder: t("import.game_example"), autocomplete: "off" });
	const encoding = html("select", {}, ...Object.entries(encodings()).map(([value, name]) => html("option", { value }, name)));
	let importing = false;
	openDialog(t("import.games"), (close) => {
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
			labelled(t("import.paste"), text),
			labelled(t("import.file"), file),
			labelled(t("import.encoding"), encoding),
			labelled(t("import.game"), game),
		];
		return [form({ class: "stack" }, submit, ...fields, html("button", { class: "primary" }, t("import.submit")))];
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
