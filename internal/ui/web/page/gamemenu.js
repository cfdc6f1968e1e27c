import { button, html, labelled } from "./dom.js";
import { copy, openDialog } from "./notice.js";
import { numbersButton } from "./numbers.js";

/** @import {Frame, State} from "./types.js" */

/** @param {string} id */
export function downloadLink(id) {
	return html("a", { class: "button", href: `api/games/${encodeURIComponent(id)}/file`, download: true }, "Download the game");
}

/**
 * @param {Pick<State, "id" | "about">} game
 * @param {Frame} frame
 * @param {() => void} close
 */
export function exportChoices({ id, about }, frame, close) {
	const what = about.style === "chequered" ? "FEN" : "Position";
	const copyPosition = () => {
		close();
		copy(what, frame.position);
	};
	return [button({}, copyPosition, `Copy the ${what === "FEN" ? what : "position"}`), id !== "" && downloadLink(id)];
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
	const dialog = openDialog(question, (close) => [button({ class: "danger" }, agree(close), "Yes, resign")], "Play on");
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
			askResign(shared ? `Give the game up for ${mover}?` : "Give the game up?", () => act("resign"));
		};
		return [
			html(
				"div",
				{ class: "pairs" },
				...exportChoices(state, state.frames[plies], close),
				link("analyse", "Analysis board"),
				link("tree", "How it chooses"),
				html("a", { class: "button", href: "#/learn" }, "Learn the rules"),
				numbersButton(state.about, renumber),
				state.pass && button({}, pass, state.pass.name),
				playing && button({}, offerDraw, shared ? "Agree on a draw" : "Offer a draw"),
				playing && button({ class: "danger" }, resign, shared ? `Resign for ${mover}` : "Resign"),
			),
			state.result === "none" && state.people.includes(false) && labelled("The computer's level", level),
		];
	};
	openDialog("This game", choices, "Close");
}
