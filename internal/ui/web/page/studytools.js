import { button, enable, fill, html } from "./dom.js";
import { tool } from "./icons.js";
import { listenForKeys } from "./movelist.js";
import { beginnings } from "./studymenu.js";
import { t } from "./words.js";

/** @import {StudyAction} from "./types.js" */

/** The parts of the study page that are about the move on the board: its notes, its side line, and the tools to edit them. */
export class StudyTools {
	notes = html("div", { class: "notes" });
	sideLine = html("div", { class: "side-line" });
	/** @type {HTMLElement | undefined} */
	#beginnings;
	#drawn = "";

	/** @param {import("./study.js").StudyPage} page */
	constructor(page) {
		this.page = page;
		const [undo, redo] = [() => page.act({ action: "undo" }), () => page.act({ action: "redo" })];
		this.buttons = {
			comment: tool("comment", t("tool.comment"), () => page.openTool(page.comment)),
			sketch: tool("draw", t("tool.draw"), () => page.openTool(page.sketch)),
			remove: tool("bin", t("tool.delete"), () => page.act({ action: "delete" })),
			undo: tool("undo", t("tool.undo"), undo),
			redo: tool("redo", t("tool.redo"), redo),
		};
		this.buttons.remove.title = t("study.delete_is");
		this.element = html("div", { class: "tools" }, ...Object.values(this.buttons));
		listenForKeys({ "Ctrl+z": undo, "Ctrl+y": redo, "Ctrl+Shift+z": redo, Escape: () => page.openTool() }, page.signal);
	}

	show() {
		const { study, outline, comment, sketch } = this.page;
		this.buttons.comment.ariaPressed = String(comment.isOpen);
		this.buttons.sketch.ariaPressed = String(sketch.isOpen);
		enable(this.buttons.remove, study.canDelete);
		enable(this.buttons.undo, study.canUndo);
		enable(this.buttons.redo, study.canRedo);
		// Buttons that are made again would lose a click that has begun.
		const drawn = JSON.stringify([study.address, study.shown, study.comment, outline.version, comment.isOpen]);
		if (drawn === this.#drawn) return;
		this.#drawn = drawn;
		this.#drawNotes();
		this.#drawSideLine();
	}

	/**
	 * @param {string} label
	 * @param {StudyAction} action
	 * @param {import("./dom.js").Attributes} attributes
	 */
	#button(label, action, attributes = {}) {
		return button(attributes, () => this.page.act(action), label);
	}

	#drawNotes() {
		const { study, outline } = this.page;
		const listed = outline.moves[study.current]?.comment ?? (study.current < 0 ? outline.comment : "");
		const choices = study.variations.map((label, number) => this.#button(label, { action: "variation", number }));
		if (study.blank) this.#beginnings ??= beginnings(this.page);
		fill(
			this.notes,
			study.blank && this.#beginnings,
			study.comment !== "" &&
				!this.page.comment.isOpen &&
				html("p", { tabindex: 0, class: !listed.endsWith("…") && "listed" }, study.comment),
			choices.length > 0 && html("div", {}, t("study.also"), ...choices),
		);
	}

	#drawSideLine() {
		const { study, outline } = this.page;
		const hadFocus = this.sideLine.contains(document.activeElement);
		const moves = study.shown.map((label, i) =>
			this.#button(label, { action: "depth", number: i + 1 }, { "aria-current": i + 1 === study.cursor.played && "step" }),
		);
		const canPromote = study.canPromote && moves.length === 0;
		const links = [
			moves.length > 0 && this.#button(t("study.keep"), { action: "keep" }),
			canPromote && this.#button(t("study.promote"), { action: "promote" }),
			canPromote && outline.analysis && this.#button(t("study.make_main"), { action: "main" }),
			this.#button(outline.analysis ? t("study.to_main") : t("common.back_to_game"), { action: "back" }, { class: "leave" }),
		];
		this.sideLine.hidden = !study.inSideLine;
		fill(this.sideLine, ...moves, html("div", {}, ...links));
		if (hadFocus) (moves[Math.max(study.cursor.played - 1, 0)] ?? this.sideLine.closest("main"))?.focus({ preventScroll: true });
	}
}
