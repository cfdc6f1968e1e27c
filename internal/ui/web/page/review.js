import { explain, latestOnly, stream, Unreachable, whenBack } from "./api.js";
import { button, enable, fill, html, say } from "./dom.js";
import { Graph } from "./graph.js";
import { recall } from "./prefs.js";
import { percent, phrase, t } from "./words.js";

/** @import {Review, ReviewEvent} from "./types.js" */

/** The review's part of the study page. */
export class ReviewPanel {
	/** @type {Review | undefined} */
	result;
	/** @type {Graph | undefined} */
	#graph;
	#element = html("div", { class: "stack" });
	#heading = html("p", { class: "headline" });
	#comment = html("p", {});
	#why = button({ class: "primary" }, () => this.page.act({ action: "why" }), t("review.why"));
	#next = button({}, () => this.page.act({ action: "fault", number: 1 }), t("review.next"));
	#started = false;
	#adopted = false;

	/**
	 * @param {import("./study.js").StudyPage} page
	 * @param {AbortSignal} signal
	 */
	constructor(page, signal) {
		this.page = page;
		this.nextRun = latestOnly(signal);
	}

	/** @param {HTMLElement} content */
	show(content) {
		if (content.firstChild !== this.#element) fill(content, this.#element);
		const { ply, plies, inSideLine, reviewed, judged, turningPoint, atFault, hasFaults } = this.page.study;
		if (plies === 0) {
			this.#started = false;
			fill(this.#element, html("p", {}, t("review.no_move")));
			return;
		}
		// The main line has changed, or a server that could not store the review has been restarted.
		if (!this.#started || (this.#adopted && !reviewed)) this.#run();
		if (!this.result || !reviewed) return;
		const move = this.result.moves[judged];
		const [heading, comment] = inSideLine ? [t("review.side_line"), t("review.side_line_is")] : [t("review.start"), t("review.start_is")];
		this.#adopted = true;
		this.#graph?.point(ply);
		this.#heading.className = `headline ${move?.judgement ?? ""}`;
		say(this.#heading, move && turningPoint ? t("review.turning_point", { Move: move.heading }) : (move?.heading ?? heading));
		say(this.#comment, move?.comment ?? comment);
		enable(this.#why, atFault);
		enable(this.#next, hasFaults);
	}

	async #run() {
		[this.#started, this.#adopted, this.result] = [true, false, undefined];
		const [signal, bar] = [this.nextRun(), html("progress", { max: 1, value: 0, "aria-label": t("tab.review") })];
		fill(this.#element, html("p", { class: "headline" }, t("review.running")), bar, button({}, this.nextRun, t("common.cancel")));
		try {
			const path = `games/${encodeURIComponent(this.page.id)}/review`;
			await stream(path, { name: recall("name") }, signal, (/** @type {ReviewEvent} */ event) => {
				if (event.review) this.#finish(event.review);
				else bar.value = event.progress ?? 0;
			});
			if (!this.result) throw new Unreachable();
		} catch (error) {
			whenBack(error, () => this.#run(), signal);
			fill(
				this.#element,
				html("p", { role: "alert" }, explain(error) || t("review.cancelled")),
				button({}, () => this.#run(), t("review.again")),
			);
		}
	}

	/** @param {Review} review */
	#finish(review) {
		const { about } = review.state;
		if (review.flipped && !this.page.input.board.view.flipped) this.page.flip();
		this.result = review;
		this.#graph = new Graph(review, about, (number) => this.page.act({ action: "goto", number }));
		const total = (/** @type {number} */ side) =>
			html(
				"div",
				{},
				...phrase("review.accuracy", { Percent: html("strong", {}, percent(review.accuracy[side])), Side: about.sides[side] }),
				html("small", {}, review.faults[side]),
				html("small", {}, review.estimates[side]),
			);
		fill(
			this.#element,
			review.overview !== "" && html("p", { class: "overview" }, review.overview),
			html("div", { class: "totals" }, total(0), total(1)),
			this.#graph.element,
			html("div", { class: "comment", role: "status" }, this.#heading, this.#comment),
			html("div", { class: "pairs" }, this.#why, this.#next),
			html("p", { class: "kept" }, review.kept !== "" && html("a", { href: "#/drill" }, review.kept)),
		);
		this.page.act(this.page.keepsPlace ? {} : { action: "reviewed" });
	}
}
