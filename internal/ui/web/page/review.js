import { explain, latestOnly, stream, Unreachable, whenBack } from "./api.js";
import { button, enable, fill, html, say } from "./dom.js";
import { Graph } from "./graph.js";
import { recall } from "./prefs.js";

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
	#why = button({ class: "primary" }, () => this.page.act({ action: "why" }), "Show the line");
	#next = button({}, () => this.page.act({ action: "fault", number: 1 }), "Next mistake");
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
			fill(this.#element, html("p", {}, "There is no move to review yet."));
			return;
		}
		// The main line has changed, or a server that could not store the review has been restarted.
		if (!this.#started || (this.#adopted && !reviewed)) this.#run();
		if (!this.result || !reviewed) return;
		const move = this.result.moves[judged];
		const [heading, comment] = inSideLine
			? ["A side line", "The Lines tab says what the engine makes of it."]
			: ["The start", "Step through the moves, or click the graph."];
		this.#adopted = true;
		this.#graph?.point(ply);
		this.#heading.className = `headline ${move?.judgement ?? ""}`;
		say(this.#heading, move ? `${move.heading}${turningPoint ? " · a turning point" : ""}` : heading);
		say(this.#comment, move?.comment ?? comment);
		enable(this.#why, atFault);
		enable(this.#next, hasFaults);
	}

	async #run() {
		[this.#started, this.#adopted, this.result] = [true, false, undefined];
		const [signal, bar] = [this.nextRun(), html("progress", { max: 1, value: 0, "aria-label": "Review" })];
		fill(this.#element, html("p", { class: "headline" }, "Reviewing every move…"), bar, button({}, this.nextRun, "Cancel"));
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
				html("p", { role: "alert" }, explain(error) || "The review was cancelled."),
				button({}, () => this.#run(), "Review again"),
			);
		}
	}

	/** @param {Review} review */
	#finish(review) {
		const { sides } = review.state.about;
		if (review.flipped && !this.page.input.board.view.flipped) this.page.flip();
		this.result = review;
		this.#graph = new Graph(review, sides, (number) => this.page.act({ action: "goto", number }));
		const total = (/** @type {number} */ side) =>
			html(
				"div",
				{},
				html("strong", {}, `${Math.round(review.accuracy[side])}%`),
				` ${sides[side]}'s accuracy`,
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
