import { routeAddress } from "./api.js";
import { button, html, labelled } from "./dom.js";
import { copy, openDialog } from "./notice.js";
import { numbersButton } from "./numbers.js";
import { t } from "./words.js";

/** @import {Frame, State} from "./types.js" */

/** @param {string} id */
export function downloadLink(id) {
	return html("a", { class: "button", href: routeAddress(`games/${encodeURIComponent(id)}/file`), download: true }, t("common.download"));
}

/**
 * @param {Pick<State, "id" | "about">} game
 * @param {Frame} frame
 * @param {() => void} close
 */
export function exportChoices({ id, about }, frame, close) {
	const [what, label, copied] =
		about.style === "chequered"
			? [t("common.fen"), t("game.copy_fen"), t("game.fen_copied")]
			: [t("common.position"), t("game.copy_position"), t("game.position_copied")];
	const copyPosition = () => {
		close();
		copy(what, frame.position, copied);
	};
	return [button({}, copyPosition, label), id !== "" && downloadLink(id)];
}

/**
 * @param {string} question
 * @param {() => unknown} resign
 */
function askResign(question, resign) {
	const agree = (/** @type {() => void} */ close) => () => {
		close();
		resign();
	};
	const dialog = openDialog(question, (close) => [button({ class: "danger" }, agree(close), t("game.yes_resign"))], t("tool.play_on"));
	/** @type {HTMLElement | null} */ (dialog.querySelector(".quiet"))?.focus();
}

/**
 * Offers what a game needs less often.
 * @param {State} state
 * @param {number} plies of the position on the board
 * @param {(action: string, body?: import("./types.js").ActionRequest) => unknown} act
 * @param {() => void} redraw
 */
export function openGameMenu(state, plies, act, redraw) {
	const shared = !state.people.includes(false);
	const mover = state.frames.at(-1)?.unsettled ? state.players[state.mover] : state.about.sides[state.mover];
	const playing = state.result === "none" && state.people.includes(true);
	const link = (/** @type {string} */ page, /** @type {string} */ text) =>
		html("a", { class: "button", href: `#/${page}/${encodeURIComponent(state.id)}/${plies}` }, text);
	const levels = Array.from({ length: 10 }, (_, i) => html("option", { selected: i + 1 === state.level }, String(i + 1)));
	const level = html("select", {}, ...levels);
	level.addEventListener("change", () => act("level", { level: Number(level.value) }));

	const choices = (/** @type {() => void} */ close) => {
		const offerDraw = () => {
			close();
			act("draw");
		};
		const pass = () => {
			close();
			act("move", { move: state.pass?.value, at: state.at });
		};
		const renumber = () => {
			close();
			redraw();
		};
		const resign = () => {
			close();
			askResign(shared ? t("game.ask_resign_for", { Side: mover }) : t("game.ask_resign"), () => act("resign"));
		};
		return [
			html(
				"div",
				{ class: "pairs" },
				...exportChoices(state, state.frames[plies], close),
				link("analyse", t("common.analysis_board")),
				link("tree", t("game.tree")),
				html("a", { class: "button", href: "#/learn" }, t("game.rules")),
				numbersButton(state.about, renumber),
				state.pass && button({}, pass, state.pass.name),
				playing && button({}, offerDraw, shared ? t("game.agree_draw") : t("game.offer_draw")),
				playing && button({ class: "danger" }, resign, shared ? t("game.resign_for", { Side: mover }) : t("game.resign")),
			),
			state.result === "none" && state.people.includes(false) && labelled(t("common.computers_level"), level),
		];
	};
	openDialog(t("common.this_game"), choices, t("common.close"));
}
