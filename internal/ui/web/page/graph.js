import { html, svg } from "./dom.js";
import { isDarkFirst } from "./drawing.js";
import { percent, t } from "./words.js";

/** The first side's winning chances through a game. It is a slider over the moves. */
export class Graph {
	/**
	 * @param {import("./types.js").Review} review
	 * @param {import("./types.js").About} about
	 * @param {(plies: number) => void} goTo
	 */
	constructor({ chances, moves }, about, goTo) {
		this.chances = chances;
		this.side = about.sides[0];
		const points = chances.map((chance, plies) => [this.#across(plies), 100 - chance]);
		const area = svg("polygon", { points: `0,100 ${points.join(" ")} 100,100` });
		const dots = moves.flatMap(({ judgement }, ply) =>
			judgement === "ok"
				? []
				: svg("circle", { class: judgement, cx: `${points[ply + 1][0]}%`, cy: `${points[ply + 1][1]}%`, r: "0.28em" }),
		);
		this.cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });
		const picture = svg(
			"svg",
			{ "aria-hidden": "true" },
			svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, area),
			svg("line", { class: "level", x1: 0, x2: "100%", y1: "50%", y2: "50%" }),
			this.cursor,
			...dots,
		);
		const label = t("review.graph", { Side: this.side });
		const tone = isDarkFirst(about) ? "dark-first" : "";
		this.element = html(
			"div",
			{
				class: `graph ${tone}`,
				role: "slider",
				tabindex: 0,
				title: label,
				"aria-label": label,
				"aria-valuemin": 0,
				"aria-valuemax": moves.length,
				"aria-valuenow": 0,
			},
			picture,
		);
		const seek = (/** @type {PointerEvent} */ event) => {
			const box = this.element.getBoundingClientRect();
			const plies = Math.round(((event.clientX - box.left) / box.width) * moves.length);
			if (event.buttons === 1 && (event.type === "pointerdown" || String(plies) !== this.element.ariaValueNow)) goTo(plies);
		};
		this.element.addEventListener("pointerdown", seek);
		this.element.addEventListener("pointermove", seek);
	}

	/** @param {number} plies */
	#across(plies) {
		return (100 * plies) / (this.chances.length - 1);
	}

	/** @param {number} plies */
	point(plies) {
		for (const end of ["x1", "x2"]) this.cursor.setAttribute(end, `${this.#across(plies)}%`);
		this.element.ariaValueNow = String(plies);
		this.element.ariaValueText = t("common.chance", { Percent: percent(this.chances[plies]), Side: this.side });
	}
}
