import { explain, get, post, whenBack } from "./api.js";
import { thumbnail } from "./boardview.js";
import { button, fill, form, html, isTyping, labelled, redraw, say } from "./dom.js";
import { importFiles, looksLikeFEN } from "./import.js";
import { nextStep } from "./learn.js";
import { complain, openDialog } from "./notice.js";
import { askWho, personField } from "./people.js";
import { recall, refreshPeople, remember, settled } from "./prefs.js";
import { problemList, unsavedList } from "./saved.js";

/** @import {Lobby, Offer, Saved} from "./types.js" */

/** The games with a large card. */
const featured = ["chess", "gomoku", "tictactoe"];

/**
 * Returns a list whose choice is remembered.
 * @param {string} name
 * @param {string[][]} options values and their texts
 */
function choice(name, options) {
	const select = html(
		"select",
		{ name },
		...options.map(([value, text]) => html("option", { value, selected: value === recall(name) }, text)),
	);
	select.addEventListener("change", () => remember(name, select.value));
	return select;
}

/**
 * The terminal can set a rating between two that are offered. The next one up then stands for it.
 * @param {number[]} ratings
 * @param {number} preferred a level or a rating
 */
function ratingOptions(ratings, preferred) {
	const chosen = preferred >= ratings[0] && ratings.find((rating) => rating >= preferred);
	const options = ratings.map((value) => html("option", { value, selected: value === chosen }, `Rated ${value}`));
	return html("optgroup", { label: "In chess, by rating" }, ...options);
}

/** @param {Offer[]} games */
function ratingsText(games) {
	const rated = games.filter(({ own }) => own).map(({ about, own }) => `${about.title} ${own}`);
	return rated.join(" · ") || "And your score against each level";
}

/** @param {Saved} game */
function unfinishedCard({ id, title, players, progress, picture }) {
	const text = html("span", { class: "text" }, html("strong", {}, title), html("bdi", {}, players), html("span", {}, progress));
	return html("a", { class: "card small", href: `#/game/${encodeURIComponent(id)}` }, picture && thumbnail(picture), text);
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function showHome(main, signal) {
	await refreshPeople(signal);
	/** @type {Lobby} */
	const lobby = await get("lobby?light", signal);
	const level = choice("level", [["0", "Suggested"], ...lobby.levels.map((name, i) => [`${i + 1}`, `${i + 1}, ${name}`])]);
	level.append(ratingOptions(lobby.ratings, Number(recall("level"))));
	/** @param {string} game */
	function strengthIn(game) {
		if (level.value === "0") return {};
		const opponent = lobby.games.find(({ about }) => about.id === game)?.opponents[level.selectedIndex];
		// A rating's nearest level is the same in every game.
		return opponent?.rating ? { rating: opponent.rating } : { level: lobby.games[0].opponents[level.selectedIndex].level };
	}
	const side = choice("side", [
		["first", "Move first"],
		["second", "Move second"],
		["random", "Draw lots"],
		["both", "Two people"],
		["none", "Only watch"],
	]);
	const clock = choice(
		"clock",
		lobby.clocks.map((text) => [text, text === "none" ? "No clock" : `${text.replace("+", " min + ")} s`]),
	);

	let starting = false;
	/** @type {Start} */
	const start = async (game, from, report) => {
		if (starting) return;
		starting = true;
		try {
			await settled(); // a name may just have been typed
			/** @type {import("./types.js").NewGameRequest} */
			const body = { game, ...from, ...strengthIn(game), side: side.value, clock: clock.value };
			location.assign(`#/game/${(await post("games", body, signal)).id}`);
		} catch (error) {
			starting = false;
			report(error);
		}
	};

	/** @param {Offer} offer */
	function card(offer) {
		const { id, title, goal } = offer.about;
		const [large, standing] = [featured.includes(id), html("span", { class: "standing" })];
		const update = () => {
			const opponent = offer.opponents[level.selectedIndex];
			const score = offer.scores[opponent.level - 1];
			say(standing, `${opponent.name}${score && ` · ${score}`}`);
		};
		update();
		level.addEventListener("change", update);
		const text = html("span", { class: "text" }, html("strong", {}, title), large && html("span", {}, goal), standing);
		return button(
			{ class: `card ${large ? "large" : "small"}`, "data-game": id, title: !large && goal },
			() => start(id, {}, complain),
			thumbnail(offer),
			text,
		);
	}

	const onPaste = (/** @type {ClipboardEvent} */ event) => {
		const text = event.clipboardData?.getData("text").trim() ?? "";
		if (text === "" || isTyping(event) || document.querySelector("dialog")) return;
		event.preventDefault();
		if (looksLikeFEN(text)) askPosition(lobby, start, text);
		else importFiles([new Blob([text])]);
	};
	addEventListener("paste", onPaste, { signal });

	const others = lobby.games.filter(({ about }) => !featured.includes(about.id));
	const extra = (/** @type {string} */ title, /** @type {string} */ text, /** @type {() => unknown} */ action) =>
		button({ class: "card small" }, action, html("span", { class: "text" }, html("strong", {}, title), html("span", {}, text)));
	main.className = "sheet";
	fill(
		main,
		html(
			"div",
			{ class: "hero" },
			html("h1", {}, "Play, and learn why."),
			html("p", {}, "Pick a board. Afterwards, the coach shows you what each move did."),
		),
		nextStep(lobby.next),
		html(
			"div",
			{ class: "settings" },
			labelled("Level", level),
			labelled("Side", side),
			labelled("Clock", clock),
			personField(() => starting || signal.aborted || redraw()),
		),
		unsavedList(lobby.unsaved),
		html("div", { class: "cards featured" }, ...featured.flatMap((id) => lobby.games.filter(({ about }) => about.id === id).map(card))),
		lobby.unfinished.length > 0 &&
			html("section", {}, html("h2", {}, "Go on with a game"), html("div", { class: "cards" }, ...lobby.unfinished.map(unfinishedCard))),
		html(
			"section",
			{},
			html("h2", {}, "More ways to play"),
			html(
				"div",
				{ class: "cards" },
				...others.map(card),
				extra("A fair opening", "Swap2, RIF or Taraguchi-10, as clubs play", () => askOpening(lobby, start)),
				extra("Another board", "Any size, any length of row", () => askBoard(start)),
				extra("From a position", "Paste a FEN, to play or to analyse", () => askPosition(lobby, start, "")),
				extra("Your rating", ratingsText(lobby.games), () => location.assign("#/rating")),
				extra("Analysis board", "Set up a position, and explore it", () => location.assign("#/board")),
			),
		),
		problemList(lobby.problems),
		button({ class: "quiet share" }, askWho, "People on this computer"),
		html("p", { class: "credit" }, "Chess pieces by Colin M.L. Burnett. Opening names from Lichess."),
	);
}

/** @typedef {(game: string, from: {position?: string, opening?: string}, report: (error: unknown) => void) => Promise<void>} Start */

/**
 * @param {string} title
 * @param {HTMLElement[]} fields
 * @param {(report: (error: unknown) => void) => unknown} start
 * @param {HTMLElement[]} others further things to do with the fields
 */
function askAndStart(title, fields, start, ...others) {
	const problem = html("p", { class: "problem", role: "alert" });
	const clear = () => say(problem, "");
	const report = (/** @type {unknown} */ error) => {
		say(problem, explain(error));
		whenBack(error, clear);
	};
	openDialog(title, () => [
		form({ class: "stack" }, () => start(report), ...fields, problem, html("button", { class: "primary" }, "Start"), ...others),
	]).addEventListener("input", clear);
}

/**
 * @param {Lobby} lobby
 * @param {Start} start
 */
function askOpening(lobby, start) {
	const offers = lobby.games.flatMap(({ about }) => (about.openingRules ?? []).map((rule) => ({ about, rule })));
	const select = html("select", {}, ...offers.map(({ about, rule }) => html("option", {}, `${about.title}, ${rule.name}`)));
	const help = html("p", { role: "status" });
	const chosen = () => offers[select.selectedIndex];
	const explainRule = () => say(help, chosen().rule.help);
	select.addEventListener("change", explainRule);
	explainRule();
	const analyse = () => location.assign(`#/board/${encodeURIComponent(chosen().about.id)}/${chosen().rule.value}`);
	const play = (/** @type {(error: unknown) => void} */ report) => start(chosen().about.id, { opening: chosen().rule.value }, report);
	askAndStart("A fair opening", [labelled("Game and rule", select), help], play, button({}, analyse, "Analyse it"));
}

/** @param {Start} start */
function askBoard(start) {
	const inputs = [7, 6, 4].map((value) => html("input", { type: "number", value, required: true }));
	const fields = ["Columns", "Rows", "In a row to win"].map((text, i) => labelled(text, inputs[i]));
	const stones = html(
		"select",
		{},
		html("option", { value: "" }, "Crosses and noughts"),
		html("option", { value: "gomoku" }, "Gomoku"),
		html("option", { value: "gomoku-exact" }, "Gomoku, exactly five"),
		html("option", { value: "caro" }, "Caro"),
	);
	stones.addEventListener("change", () => {
		for (const input of inputs.slice(1)) Object.assign(input, { disabled: stones.value !== "" });
		for (const field of fields.slice(1)) field.hidden = stones.value !== "";
	});
	const id = () => (stones.value ? `${stones.value}:${inputs[0].value}` : `mnk:${inputs.map((input) => input.value)}`);
	askAndStart("Another board", [labelled("Kind", stones), ...fields], (report) => start(id(), {}, report));
}

/**
 * @param {Lobby} lobby
 * @param {Start} start
 * @param {string} value
 */
function askPosition(lobby, start, value) {
	const position = html("input", { value, required: true, spellcheck: "false", autocomplete: "off" });
	const game = html(
		"select",
		{},
		...lobby.games.map(({ about }) => html("option", { value: about.id, selected: about.id === featured[0] }, about.title)),
	);
	const analyse = () =>
		position.reportValidity() && location.assign(`#/board/${encodeURIComponent(game.value)}/${encodeURIComponent(position.value.trim())}`);
	const fields = [labelled("Position (in chess, a FEN)", position), labelled("Game", game)];
	askAndStart(
		"From a position",
		fields,
		(report) => start(game.value, { position: position.value }, report),
		button({}, analyse, "Analyse it"),
	);
}
