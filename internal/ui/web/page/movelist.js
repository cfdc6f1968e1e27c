import { button, enable, fill, form, html, isTyping } from "./dom.js";
import { iconButton } from "./icons.js";
import { t } from "./words.js";

/** @import {About, Frame} from "./types.js" */

/**
 * Makes keys act anywhere on the page, except in a field or under a dialog.
 * @param {Record<string, () => unknown>} keys by name, with "Ctrl+" before it for Control or Command
 * @param {AbortSignal} signal
 */
export function listenForKeys(keys, signal) {
	const onKey = (/** @type {KeyboardEvent} */ event) => {
		const action = keys[event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${event.key.toLowerCase()}` : event.key];
		if (!action || isTyping(event) || event.altKey || document.querySelector("dialog")) return;
		event.preventDefault();
		action();
	};
	addEventListener("keydown", onKey, { signal });
}

/**
 * Returns the four buttons for stepping through moves, and makes their keys work.
 * @param {() => unknown} first
 * @param {(by: number) => unknown} step
 * @param {() => unknown} last
 * @param {AbortSignal} signal
 */
export function stepButtons(first, step, last, signal) {
	const keys = { Home: first, ArrowLeft: () => step(-1), ArrowRight: () => step(1), End: last };
	listenForKeys(keys, signal);
	return [
		iconButton("first", t("board.first"), keys.Home),
		iconButton("back", t("board.previous"), keys.ArrowLeft),
		iconButton("forward", t("board.next"), keys.ArrowRight),
		iconButton("last", t("board.last"), keys.End),
	];
}

/**
 * Marks one move of a list, and scrolls it into view. It is the only one that Tab comes to.
 * @param {HTMLElement} list
 * @param {HTMLButtonElement[]} moves
 * @param {number} index -1 for the start
 * @param {boolean} hadFocus
 */
export function markCurrent(list, moves, index, hadFocus) {
	const current = moves[Math.max(index, 0)];
	for (const [i, move] of moves.entries()) {
		move.ariaCurrent = i === index ? "step" : null;
		move.tabIndex = move === current ? 0 : -1;
	}
	if (hadFocus) current?.focus({ preventScroll: true });
	if (current) list.scrollTo(current.offsetLeft - list.clientWidth / 2, current.offsetTop - list.clientHeight / 2);
}

/** A game's moves, with buttons and keys for stepping through them. */
export class MoveList {
	#listed = "";
	#plies = 0;
	#length = 0;
	/** @type {HTMLButtonElement[]} */
	#moves = [];

	/**
	 * @param {About} about
	 * @param {(plies: number) => void} goTo
	 * @param {AbortSignal} signal
	 */
	constructor({ countsSingly }, goTo, signal) {
		this.goTo = goTo;
		this.countsSingly = countsSingly;
		this.element = html("div", { class: countsSingly ? "moves singly" : "moves", role: "group", "aria-label": t("board.moves") });
		this.buttons = stepButtons(
			() => goTo(0),
			(by) => goTo(Math.min(Math.max(this.#plies + by, 0), this.#length)),
			() => goTo(this.#length),
			signal,
		);
	}

	/**
	 * @param {Frame[]} frames
	 * @param {number} plies
	 */
	show(frames, plies) {
		[this.#plies, this.#length] = [plies, frames.length - 1];
		const hadFocus = this.element.contains(document.activeElement);
		const labels = frames.slice(1).map((frame) => `${frame.move?.label}`);
		if (this.#listed !== labels.join()) {
			this.#listed = labels.join();
			this.#moves = labels.map((label, ply) =>
				button({ class: `side${frames[ply].turn}`, "data-number": frames[ply].ordinal }, () => this.goTo(ply + 1), label),
			);
			const number = (/** @type {number} */ ply) =>
				!this.countsSingly && (ply === 0 || frames[ply].turn === 0) && html("span", {}, `${frames[ply].number}`);
			fill(this.element, ...this.#moves.flatMap((move, ply) => [number(ply), move]));
		}
		for (const [i, element] of this.buttons.entries()) enable(element, i < 2 ? plies > 0 : plies < this.#length);
		markCurrent(this.element, this.#moves, plies - 1, hadFocus);
	}
}

/**
 * Returns a box for typing moves. It keeps a move that is refused.
 * @param {About} about
 * @param {(text: string) => Promise<boolean>} play
 */
export function moveBox(about, play) {
	const input = html("input", {
		"aria-label": t("board.type"),
		placeholder: t("board.type"),
		title: about.moveHelp,
		autocomplete: "off",
		autocapitalize: "off",
		spellcheck: "false",
	});
	return form(
		{ class: "movebox" },
		async () => {
			const text = input.value;
			if (text.trim() === "") return;
			input.value = "";
			if (!(await play(text)) && input.value === "") {
				input.value = text;
				input.select();
			}
		},
		input,
	);
}
