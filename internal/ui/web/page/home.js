import { explain, get, post, whenBack } from "./api.js";
import { thumbnail } from "./boardview.js";
import { button, fill, form, html, isTyping, labelled, redraw, say } from "./dom.js";
import { importFiles, looksLikeFEN } from "./import.js";
import { languageButton } from "./language.js";
import { nextStep } from "./learn.js";
import { complain, openDialog } from "./notice.js";
import { askWho, personField } from "./people.js";
import { recall, refreshPeople, remember, settled } from "./prefs.js";
import { problemList, unsavedList } from "./saved.js";
import { commas, t } from "./words.js";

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
	const options = ratings.map((value) => html("option", { value, selected: value === chosen }, t("home.rated", { Rating: value })));
	return html("optgroup", { label: t("home.by_rating") }, ...options);
}

/** @param {Offer[]} games */
function ratingsText(games) {
	const rated = games.filter(({ own }) => own).map(({ about, own }) => `${about.title} ${own}`);
	return rated.join(" · ") || t("home.rating_is");
}

/** @param {string} clock such as 5+3 */
function clockName(clock) {
	const [Minutes, Seconds] = clock.split("+").map(Number);
	return clock === "none" ? t("home.no_clock") : t("home.time_control", { Minutes, Seconds });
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
	const level = choice("level", [
		["0", t("home.suggested")],
		...lobby.levels.map((name, i) => [`${i + 1}`, t("common.level", { Level: i + 1, Name: name })]),
	]);
	level.append(ratingOptions(lobby.ratings, Number(recall("level"))));
	/** @param {string} game */
	function strengthIn(game) {
		if (level.value === "0") return {};
		const opponent = lobby.games.find(({ about }) => about.id === game)?.opponents[level.selectedIndex];
		// A rating's nearest level is the same in every game.
		return opponent?.rating ? { rating: opponent.rating } : { level: lobby.games[0].opponents[level.selectedIndex].level };
	}
	const side = choice("side", [
		["first", t("home.move_first")],
		["second", t("home.move_second")],
		["random", t("home.draw_lots")],
		["both", t("home.two_people")],
		["none", t("home.watch")],
	]);
	const clock = choice(
		"clock",
		lobby.clocks.map((text) => [text, clockName(text)]),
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
		languageButton(),
		html("div", { class: "hero" }, html("h1", {}, t("home.title")), html("p", {}, t("home.lead"))),
		nextStep(lobby.next),
		html(
			"div",
			{ class: "settings" },
			labelled(t("home.level"), level),
			labelled(t("common.side"), side),
			labelled(t("home.clock"), clock),
			personField(() => starting || signal.aborted || redraw()),
		),
		unsavedList(lobby.unsaved),
		html("div", { class: "cards featured" }, ...featured.flatMap((id) => lobby.games.filter(({ about }) => about.id === id).map(card))),
		lobby.unfinished.length > 0 &&
			html("section", {}, html("h2", {}, t("home.unfinished")), html("div", { class: "cards" }, ...lobby.unfinished.map(unfinishedCard))),
		html(
			"section",
			{},
			html("h2", {}, t("home.more")),
			html(
				"div",
				{ class: "cards" },
				...others.map(card),
				extra(t("home.fair"), t("home.fair_is"), () => askOpening(lobby, start)),
				extra(t("common.another_board"), t("home.another_board_is"), () => askBoard(start)),
				extra(t("home.from_position"), t("home.from_position_is"), () => askPosition(lobby, start, "")),
				extra(t("home.rating"), ratingsText(lobby.games), () => location.assign("#/rating")),
				extra(t("common.analysis_board"), t("home.analysis_board_is"), () => location.assign("#/board")),
			),
		),
		problemList(lobby.problems),
		button({ class: "quiet share" }, askWho, t("home.people")),
		html("p", { class: "credit" }, t("home.credit")),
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
		form({ class: "stack" }, () => start(report), ...fields, problem, html("button", { class: "primary" }, t("common.start")), ...others),
	]).addEventListener("input", clear);
}

/**
 * @param {Lobby} lobby
 * @param {Start} start
 */
function askOpening(lobby, start) {
	const offers = lobby.games.flatMap(({ about }) => (about.openingRules ?? []).map((rule) => ({ about, rule })));
	const select = html("select", {}, ...offers.map(({ about, rule }) => html("option", {}, commas([about.title, rule.name]))));
	const help = html("p", { role: "status" });
	const chosen = () => offers[select.selectedIndex];
	const explainRule = () => say(help, chosen().rule.help);
	select.addEventListener("change", explainRule);
	explainRule();
	const analyse = () => location.assign(`#/board/${encodeURIComponent(chosen().about.id)}/${chosen().rule.value}`);
	const play = (/** @type {(error: unknown) => void} */ report) => start(chosen().about.id, { opening: chosen().rule.value }, report);
	askAndStart(t("home.fair"), [labelled(t("home.game_and_rule"), select), help], play, button({}, analyse, t("home.analyse")));
}

/** @param {Start} start */
function askBoard(start) {
	const inputs = [7, 6, 4].map((value) => html("input", { type: "number", value, required: true }));
	const fields = [t("home.columns"), t("home.rows"), t("home.in_a_row")].map((text, i) => labelled(text, inputs[i]));
	const stones = html(
		"select",
		{},
		html("option", { value: "" }, t("home.crosses")),
		html("option", { value: "gomoku" }, t("home.gomoku")),
		html("option", { value: "gomoku-exact" }, t("home.gomoku_exact")),
		html("option", { value: "caro" }, t("home.caro")),
	);
	stones.addEventListener("change", () => {
		for (const input of inputs.slice(1)) Object.assign(input, { disabled: stones.value !== "" });
		for (const field of fields.slice(1)) field.hidden = stones.value !== "";
	});
	const id = () => (stones.value ? `${stones.value}:${inputs[0].value}` : `mnk:${inputs.map((input) => input.value)}`);
	askAndStart(t("common.another_board"), [labelled(t("home.kind"), stones), ...fields], (report) => start(id(), {}, report));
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
	const fields = [labelled(t("common.position_or_fen"), position), labelled(t("common.game"), game)];
	askAndStart(
		t("home.from_position"),
		fields,
		(report) => start(game.value, { position: position.value }, report),
		button({}, analyse, t("home.analyse")),
	);
}
