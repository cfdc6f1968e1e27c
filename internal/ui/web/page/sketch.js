import { button, enable, html } from "./dom.js";
import { followPointer } from "./gestures.js";
import { t } from "./words.js";

/** @import {Shape} from "./types.js" */

/** In the order of Lichess's keys: none, Shift or Control, Alt, and both. */
const brushes = /** @type {const} */ (["green", "red", "blue", "yellow"]);

/** Draws arrows and circles: with the right button at any time, and with a finger, the left button or Enter while its tools are open. */
export class Sketch {
	/** @type {Shape["brush"]} */
	#brush = "green";
	/** @type {Shape[]} the one that is being drawn */
	draft = [];

	/** @param {import("./study.js").StudyPage} page */
	constructor(page) {
		this.page = page;
		const names = { green: t("sketch.green"), red: t("sketch.red"), blue: t("sketch.blue"), yellow: t("sketch.yellow") };
		this.swatches = brushes.map((brush) =>
			button({ class: `swatch ${brush}`, "aria-label": names[brush], title: names[brush] }, () => this.#choose(brush)),
		);
		this.erase = button({ class: "quiet" }, () => page.act({ action: "erase" }), t("sketch.erase"));
		const help = html("p", { class: "muted" }, t("sketch.help"));
		this.element = html("div", { class: "sketch", hidden: true }, html("div", {}, ...this.swatches, this.erase), help);
		this.#choose("green");
		const { element, cells } = page.input.board;
		element.addEventListener("pointerdown", (event) => this.#begin(event), { capture: true });
		element.addEventListener("click", (event) => this.isOpen && event.stopPropagation(), { capture: true });
		const onKey = (/** @type {KeyboardEvent} */ event) => {
			const cell = cells.all.indexOf(/** @type {HTMLDivElement} */ (event.target));
			if (!this.isOpen || cell < 0 || !["Enter", " "].includes(event.key)) return;
			event.preventDefault();
			event.stopPropagation();
			// The first Enter marks where the shape starts, and the second where it ends.
			if (this.draft.length === 0) this.#preview([cell], this.#brush);
			else this.#finish([this.draft[0].cells[0], cell], this.#brush);
		};
		element.addEventListener("keydown", onKey, { capture: true });
	}

	get isOpen() {
		return !this.element.hidden;
	}

	/** @param {boolean} open */
	setOpen(open) {
		this.element.hidden = !open;
		this.page.input.board.element.classList.toggle("sketching", open);
		this.#preview([], this.#brush);
	}

	show() {
		enable(this.erase, this.page.study.drawn);
	}

	/** @param {Shape["brush"]} brush */
	#choose(brush) {
		this.#brush = brush;
		for (const [i, swatch] of this.swatches.entries()) swatch.ariaPressed = String(brushes[i] === brush);
	}

	/** @param {PointerEvent} start */
	#begin(start) {
		const { view } = this.page.input.board;
		const from = view.cellAt(start);
		if (from < 0 || !start.isPrimary || (start.button !== 2 && !(this.isOpen && start.button === 0))) return;
		start.stopPropagation();
		const keys = Number(start.shiftKey || start.ctrlKey) + 2 * Number(start.altKey || start.metaKey);
		const brush = this.isOpen && keys === 0 ? this.#brush : brushes[keys];
		const cellsTo = (/** @type {PointerEvent} */ event) => (view.cellAt(event) < 0 ? [] : [from, view.cellAt(event)]);
		this.#preview([from], brush);
		followPointer(
			(event) => this.#preview(cellsTo(event), brush),
			(event) => this.#finish(event.type === "pointerup" ? cellsTo(event) : [], brush),
		);
	}

	/**
	 * @param {number[]} cells
	 * @param {Shape["brush"]} brush
	 */
	#preview(cells, brush) {
		this.draft = cells.length > 0 ? [{ cells: [...new Set(cells)], brush }] : [];
		this.page.drawBoard();
	}

	/**
	 * @param {number[]} cells
	 * @param {Shape["brush"]} brush
	 */
	async #finish(cells, brush) {
		this.#preview(cells, brush);
		const { draft } = this;
		const names = cells.map((cell) => this.page.input.board.cells.name(cell));
		if (names.length > 0) await this.page.act({ action: "shape", text: `${names.join(" ")} ${brush}` });
		if (this.draft === draft) this.#preview([], brush);
	}
}
