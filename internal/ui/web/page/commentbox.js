import { button, enable, html } from "./dom.js";
import { t } from "./words.js";

/** @import {StudyAction} from "./types.js" */

/** How long after the last key a comment is saved, in milliseconds. */
const typingPause = 500;

/** The field for a move's comment, with its symbols. It saves as the person types. */
export class CommentBox {
	#field = html("textarea", { rows: 3, placeholder: t("study.write") });
	#seen = ""; // the comment that the field's text replaces
	#address = "";
	#isUnsaved = false;
	#amends = false;
	#timer = 0;

	/** @param {import("./study.js").StudyPage} page */
	constructor(page) {
		this.page = page;
		this.symbols = page.outline.symbols.map(({ nag, symbol, name }) =>
			button({ "aria-label": name, title: name }, () => page.act({ action: "nag", text: nag }), symbol),
		);
		this.element = html("div", { class: "comment-box", hidden: true }, this.#field, html("div", { class: "symbols" }, ...this.symbols));
		this.#field.addEventListener("input", () => {
			this.#isUnsaved = true;
			clearTimeout(this.#timer);
			this.#timer = setTimeout(() => page.act({}), typingPause);
		});
		this.#field.addEventListener("blur", () => this.#isUnsaved && page.act({}));
		this.#field.addEventListener("keydown", (event) => event.key === "Escape" && page.openTool());
	}

	get isOpen() {
		return !this.element.hidden;
	}

	/** @param {boolean} open */
	setOpen(open) {
		if (!open && this.element.contains(document.activeElement)) this.element.closest("main")?.focus({ preventScroll: true });
		this.element.hidden = !open;
		if (open) this.#field.focus();
	}

	/**
	 * Returns the action that saves what has been typed, if anything has.
	 * @returns {StudyAction | undefined}
	 */
	unsaved() {
		return this.#isUnsaved ? { action: "comment", text: this.#field.value, seen: this.#seen, amend: this.#amends } : undefined;
	}

	/**
	 * Takes note that an action from unsaved has been answered.
	 * @param {StudyAction} action
	 */
	saved({ text = "" }) {
		const { comment } = this.page.study;
		const isAsTyped = comment === text.trim();
		this.#isUnsaved = this.#field.value !== text;
		this.#amends ||= comment !== this.#seen;
		// If another window's comment was kept too, what is still being typed must not replace it.
		if (isAsTyped || !this.#isUnsaved) this.#seen = comment;
	}

	/** Makes the next typing an edit of its own, for undo. */
	endEdit() {
		this.#amends = false;
	}

	show() {
		const { comment, address, move, nags, frame } = this.page.study;
		if (!this.#isUnsaved) {
			if (this.#field.value.trim() !== comment || address !== this.#address) this.#field.value = comment;
			[this.#seen, this.#address] = [comment, address];
		}
		this.#field.ariaLabel = frame.move ? t("study.comment_on", { Move: move }) : t("study.comment_before");
		for (const [i, element] of this.symbols.entries()) {
			element.ariaPressed = String(nags.includes(this.page.outline.symbols[i].nag));
			enable(element, Boolean(frame.move));
		}
	}
}
