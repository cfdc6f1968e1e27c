import { button, enable, fill, form, html, isTyping } from "./dom.js";
import { iconButton } from "./icons.js";

/** @import {About, Frame, Judged} from "./types.js" */

/** A game's moves, with buttons and keys for stepping through them. */
export class MoveList {
	#listed = "";
	#plies = 0;
	#length = 0;
	/** @type {HTMLButtonElement[]} */
	#moves = [];

	/**
	 * @param {(plies: number) => void} goTo
	 * @param {AbortSignal} signal
	 * @param {(by: number) => void} step
	 */
	constructor(goTo, signal, step = (by) => goTo(Math.min(Math.max(this.#plies + by, 0), this.#length))) {
		this.goTo = goTo;
		this.element = html("div", { class: "moves", role: "group", "aria-label": "Moves" });
		/** @type {Record<string, () => void>} */
		const keys = { Home: () => goTo(0), ArrowLeft: () => step(-1), ArrowRight: () => step(1), End: () => goTo(this.#length) };
		this.buttons = [
			iconButton("first", "First position", keys.Home),
			iconButton("back", "Previous move", keys.ArrowLeft),
			iconButton("forward", "Next move", keys.ArrowRight),
			iconButton("last", "Last position", keys.End),
		];
		const onKey = (/** @type {KeyboardEvent} */ event) => {
			if (!keys[event.key] || isTyping(event) || event.altKey || event.metaKey || event.ctrlKey || document.querySelector("dialog")) return;
			event.preventDefault();
			keys[event.key]();
		};
		addEventListener("keydown", onKey, { signal });
	}

	/**
	 * @param {Frame[]} frames
	 * @param {number} plies
	 * @param {{judged?: Judged[], inSideLine?: boolean}} options
	 */
	show(frames, plies, { judged, inSideLine = false } = {}) {
		[this.#plies, this.#length] = [plies, frames.length - 1];
		const hasFocus = this.element.contains(document.activeElement);
		const labels = frames.slice(1).map((frame, ply) => `${frame.move?.label}${judged?.[ply].symbol ?? ""}`);
		if (this.#listed !== labels.join()) {
			this.#listed = labels.join();
			this.#moves = labels.map((label, ply) =>
				button({ class: `side${frames[ply].turn} ${judged?.[ply].judgement ?? ""}` }, () => this.goTo(ply + 1), label),
			);
			const number = (/** @type {number} */ ply) => (ply === 0 || frames[ply].turn === 0) && html("span", {}, `${frames[ply].number}`);
			fill(this.element, ...this.#moves.flatMap((move, ply) => [number(ply), move]));
		}
		for (const [ply, move] of this.#moves.entries()) {
			move.ariaCurrent = ply === plies - 1 ? "step" : null;
			move.tabIndex = ply === Math.max(plies - 1, 0) ? 0 : -1;
		}
		for (const [i, element] of this.buttons.entries()) enable(element, inSideLine || (i < 2 ? plies > 0 : plies < this.#length));
		const current = this.#moves[Math.max(plies - 1, 0)];
		if (hasFocus) current?.focus({ preventScroll: true });
		if (current)
			this.element.scrollTo(current.offsetLeft - this.element.clientWidth / 2, current.offsetTop - this.element.clientHeight / 2);
	}
}

/**
 * Returns a box for typing moves. It keeps a move that is refused.
 * @param {About} about
 * @param {(text: string) => Promise<boolean>} play
 */
export function moveBox(about, play) {
	const input = html("input", {
		"aria-label": "Type a move",
		placeholder: "Type a move",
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
