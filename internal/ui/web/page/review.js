import { explain, latestOnly, stream, Unreachable } from "./api.js";
import { button, download, enable, fill, html, say } from "./dom.js";
import { Graph } from "./graph.js";
import { recall } from "./prefs.js";

/** @import {Frame, Review} from "./types.js" */

/** The review's part of the study page. */
export class ReviewPanel {
	/** @type {Review | undefined} */
	result;
	/** @type {Graph | undefined} */
	#graph;
	#element = html("div", { class: "stack" });
	#heading = html("p", { class: "headline" });
	#comment = html("p", {});
	#why = button({ class: "primary" }, () => this.#showLine(), "Show the line");
	#next = button({}, () => this.study.goTo(this.#nextFault()), "Next mistake");
	#started = false;

	/**
	 * @param {import("./study.js").Study} study
	 * @param {AbortSignal} signal
	 */
	constructor(study, signal) {
		this.study = study;
		this.nextRun = latestOnly(signal);
	}

	/** @param {HTMLElement} content */
	show(content) {
		if (content.firstChild !== this.#element) fill(content, this.#element);
		if (!this.#started) this.#run();
		if (!this.result) return;
		const { plies, aside } = this.study;
		const judged = this.result.moves[this.isShowing(aside) ? plies : aside.length === 0 ? plies - 1 : -1];
		const faulted = judged !== undefined && judged.judgement !== "ok";
		const turning = this.result.turningPoints.includes(this.result.moves.indexOf(judged) + 1);
		this.#graph?.point(plies);
		this.#heading.className = `headline ${judged?.judgement ?? ""}`;
		say(
			this.#heading,
			judged ? `${judged.heading}${turning ? " · a turning point" : ""}` : aside.length > 0 ? "Your own line" : "The start",
		);
		say(
			this.#comment,
			judged?.comment ??
				(aside.length > 0 ? "The Lines tab says what the engine makes of it." : "Step through the moves, or click the graph."),
		);
		enable(this.#why, faulted);
		enable(this.#next, this.#nextFault() > 0);
		if (faulted && aside.length === 0) {
			this.study.point([
				{ cells: this.study.frame().move?.cells ?? [], kind: "bad" },
				{ cells: judged.best.cells, kind: "good" },
			]);
		}
	}

	/** @param {Frame[]} line */
	isShowing(line) {
		return line.length > 0 && line === this.result?.moves[this.study.plies]?.line;
	}

	downloadButton() {
		const { result } = this;
		return (
			result && button({}, () => download(`${this.study.state.id}-review${result.extension}`, result.annotated), "Download with notes")
		);
	}

	#showLine() {
		const ply = this.study.plies - Number(!this.isShowing(this.study.aside));
		this.study.goTo(ply, this.result?.moves[ply].line, 1);
	}

	/** Returns the plies after the next fault, from the start again after the last, or 0 if there is none. */
	#nextFault() {
		const faults = (this.result?.moves ?? []).flatMap(({ judgement }, ply) => (judgement === "ok" ? [] : ply + 1));
		return faults.find((plies) => plies > this.study.plies + Number(this.isShowing(this.study.aside))) ?? faults[0] ?? 0;
	}

	async #run() {
		this.#started = true;
		if (this.study.state.frames.length === 1) return fill(this.#element, html("p", {}, "There is no move to review yet."));
		const [signal, bar] = [this.nextRun(), html("progress", { max: 1, value: 0, "aria-label": "Review" })];
		fill(this.#element, html("p", { class: "headline" }, "Reviewing every move…"), bar, button({}, this.nextRun, "Cancel"));
		try {
			await stream(`games/${encodeURIComponent(this.study.state.id)}/review`, { name: recall("name") }, signal, (event) => {
				if (event.review) this.#finish(event.review);
				else bar.value = event.progress;
			});
			if (!this.result) throw new Unreachable();
		} catch (error) {
			fill(
				this.#element,
				html("p", { role: "alert" }, explain(error) || "The review was cancelled."),
				button({}, () => this.#run(), "Review again"),
			);
		}
	}

	/** @param {Review} review */
	#finish(review) {
		const { study } = this;
		const { sides } = study.state.about;
		this.result = review;
		study.adopt(review.state);
		this.#graph = new Graph(review, sides, (plies) => study.goTo(plies));
		const total = (/** @type {number} */ side) =>
			html(
				"div",
				{},
				html("strong", {}, `${Math.round(review.accuracy[side])}%`),
				` ${sides[side]}'s accuracy`,
				html("small", {}, review.faults[side]),
			);
		const { result, status } = study.state;
		fill(
			this.#element,
			html("div", { class: "totals" }, total(0), total(1)),
			this.#graph.element,
			html("div", { class: "comment", role: "status" }, this.#heading, this.#comment),
			html("div", { class: "pairs" }, this.#why, this.#next),
			html("p", { class: "kept" }, result !== "none" && `${status} `, review.kept !== "" && html("a", { href: "#/drill" }, review.kept)),
		);
		if (study.tab === "Review" && study.aside.length === 0 && study.plies === review.moves.length) study.goTo(review.opens);
		else study.refresh();
	}
}
