import { explain, latestOnly, post } from "./api.js";
import { BoardView } from "./boardview.js";
import { Cells } from "./cells.js";
import { button, enable, fill, form, html, labelled, say, setTitle } from "./dom.js";
import { piece } from "./drawing.js";
import { followPointer } from "./gestures.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** @import {Editor, EditorRequest} from "./types.js" */

/** The value of the choice of a game that asks for a board of any size. */
const anotherBoard = "?";

/**
 * Shows the board editor. A reload returns to the pieces as they stood, legal or not.
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {EditorRequest} request
 */
export async function showEditor(main, signal, request) {
	new EditorPage(main, signal, await post("editor", history.state?.editor ?? request, signal)).draw();
}

/** A click puts the palette's piece on a cell or takes it away. A drag moves a piece, or off the board removes it. */
class EditorPage {
	#answered = Promise.resolve();
	#problem = html("p", { class: "problem", role: "alert" });
	#rights = html("div", { class: "rights" });
	#position = html("input", { spellcheck: "false", autocomplete: "off", autocapitalize: "off" });

	/**
	 * @param {HTMLElement} main
	 * @param {AbortSignal} signal
	 * @param {Editor} editor
	 */
	constructor(main, signal, editor) {
		const { about } = editor;
		this.editor = editor;
		this.signal = signal;
		this.next = latestOnly(signal);
		this.held = editor.palette[0].value;
		this.view = new BoardView(about);
		this.cells = new Cells(this.view, (cell) => this.#toggle(cell));
		this.palette = editor.palette.map(({ value, name }) => {
			const element = button(
				{ "aria-label": name, title: name },
				() => this.#hold(value),
				value === "." ? icon("bin") : piece(about.style, value),
			);
			element.addEventListener("pointerdown", (event) => this.#drag(event, value, -1));
			return element;
		});
		this.turn = html("select", { "aria-label": t("editor.turn") }, ...editor.turns.map((name, value) => html("option", { value }, name)));
		this.turn.addEventListener("change", () => this.#change({ turn: Number(this.turn.value) }));
		this.analyse = button({ class: "primary" }, () => this.#analyse(), t("editor.analyse"));
		this.#position.addEventListener("change", () => this.#load());
		this.#listen(this.cells.element);
		setTitle(t("editor.title", { Game: about.title }));
		main.className = "table editor";
		fill(main, html("div", { class: "stage" }, html("div", { class: "stand" }, this.view.element)), this.#panel());
	}

	#panel() {
		const { about } = this.editor;
		const flip = () => {
			this.view.flipped = !this.view.flipped;
			this.cells.arrange();
			this.draw();
		};
		return html(
			"section",
			{ class: "panel short", "aria-label": t("editor.name") },
			html(
				"div",
				{ class: "stack" },
				html("h1", {}, t("common.set_up")),
				html("div", { class: `palette for-${about.style}`, role: "group", "aria-label": t("editor.pieces") }, ...this.palette),
				this.analyse,
				this.#problem,
				html(
					"div",
					{ class: "row" },
					button({}, () => this.#change({ board: ".".repeat(this.editor.board.length) }), t("editor.clear")),
					button({}, () => this.#ask({ game: about.id }), t("editor.usual")),
					button({}, flip, t("tool.flip")),
				),
				this.turn,
				this.#rights,
				form(
					{},
					() => this.#position.blur(),
					labelled(about.style === "chequered" ? t("common.fen") : t("common.position"), this.#position),
				),
				...this.#gameFields(),
			),
		);
	}

	#gameFields() {
		const { about, games } = this.editor;
		const offered = [
			...(games.some(({ id }) => id === about.id) ? [] : [about]),
			...games,
			{ id: anotherBoard, title: t("common.another_board") },
		];
		const game = html("select", {}, ...offered.map(({ id, title }) => html("option", { value: id, selected: id === about.id }, title)));
		const size = html("input", { placeholder: t("editor.size_example"), autocomplete: "off" });
		const another = form({ hidden: true }, () => this.#ask({ game: size.value }), labelled(t("editor.size"), size));
		game.addEventListener("change", () => {
			another.hidden = game.value !== anotherBoard;
			if (another.hidden) this.#ask({ game: game.value });
			else size.focus();
		});
		return [labelled(t("common.game"), game), another];
	}

	/** @param {HTMLElement} grid */
	#listen(grid) {
		grid.addEventListener("pointerdown", (event) => {
			const cell = this.view.cellAt(event);
			if (cell >= 0) this.#drag(event, this.editor.board[cell], cell);
		});
		// A screen reader sends only a click, which has no count.
		grid.addEventListener("click", (event) => {
			const cell = this.cells.all.indexOf(/** @type {HTMLDivElement} */ (event.target));
			if (event.detail === 0 && cell >= 0) this.#toggle(cell);
		});
	}

	/**
	 * @param {PointerEvent} start
	 * @param {string} sign
	 * @param {number} from -1 for the palette
	 */
	#drag(start, sign, from) {
		if (start.button !== 0 || !start.isPrimary) return;
		const ghost = html("div", { class: "ghost" }, sign !== "." && piece(this.editor.about.style, sign));
		ghost.style.width = `${this.cells.all[0].offsetWidth}px`;
		const move = (/** @type {PointerEvent} */ event) => {
			if (!ghost.isConnected && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > 6) document.body.append(ghost);
			Object.assign(ghost.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
		};
		followPointer(move, (event) => {
			ghost.remove();
			const to = this.view.cellAt(event);
			if (event.type !== "pointerup" || (from < 0 && to < 0)) return;
			if (to === from || (from >= 0 && sign === ".")) this.#toggle(from);
			else this.#change({ board: [...this.editor.board].map((old, cell) => (cell === to ? sign : cell === from ? "." : old)).join("") });
		});
	}

	/** @param {string} sign */
	#hold(sign) {
		this.held = sign;
		this.draw();
	}

	/** @param {number} cell */
	#toggle(cell) {
		const { board } = this.editor;
		this.#change({ board: [...board].with(cell, board[cell] === this.held ? "." : this.held).join("") });
	}

	/**
	 * Shows a change at once, and asks what the rules make of it.
	 * @param {Partial<Editor>} change
	 */
	#change(change) {
		this.editor = { ...this.editor, ...change };
		this.draw();
		const { about, board, turn, castling } = this.editor;
		this.#ask({ game: about.id, board, turn, castling });
	}

	#load() {
		this.#ask({ game: this.editor.about.id, position: this.#position.value });
	}

	/** @param {EditorRequest} request */
	#ask(request) {
		const receive = (/** @type {Editor} */ editor) => {
			if (editor.about.id !== this.editor.about.id) {
				return location.assign(`#/setup/${encodeURIComponent(editor.about.id)}/${encodeURIComponent(editor.position)}`);
			}
			this.editor = editor;
			history.replaceState({ editor: request }, "");
			this.draw();
		};
		this.#answered = post("editor", request, this.next()).then(receive, (error) => {
			if (explain(error)) say(this.#problem, explain(error));
		});
	}

	async #analyse() {
		await this.#answered;
		const { about, position } = this.editor;
		if (this.#problem.textContent === "" && !this.signal.aborted)
			location.assign(`#/board/${encodeURIComponent(about.id)}/${encodeURIComponent(position)}`);
	}

	draw() {
		const { board, turn, castling, rights, palette, position, problem } = this.editor;
		this.view.draw({ board, marks: {} });
		this.cells.draw(board, {});
		for (const [i, element] of this.palette.entries()) element.ariaPressed = String(palette[i].value === this.held);
		this.turn.value = String(turn);
		this.#position.value = position;
		say(this.#problem, problem);
		enable(this.analyse, problem === "");
		const offered = rights.map(({ value }) => value).join("");
		if (this.#rights.dataset.offered !== offered) {
			this.#rights.dataset.offered = offered;
			fill(this.#rights, ...rights.map(({ value, name }) => html("label", {}, this.#rightBox(value), name)));
		}
		for (const box of this.#rights.querySelectorAll("input")) box.checked = castling.includes(box.value);
	}

	/** @param {string} right */
	#rightBox(right) {
		const box = html("input", { type: "checkbox", value: right });
		box.addEventListener("change", () => this.#change({ castling: this.editor.castling.replace(right, "") + (box.checked ? right : "") }));
		return box;
	}
}
