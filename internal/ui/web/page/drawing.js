import { html, svg } from "./dom.js";

/** @import {About} from "./types.js" */

/**
 * Returns the squares or lines of a board, in units of one cell.
 * @param {About} about
 */
export function ground({ style, columns: { length: width }, rows: { length: height } }) {
	const times = (/** @type {number} */ count, /** @type {(i: number) => string} */ part) =>
		Array.from({ length: count }, (_, i) => part(i)).join("");
	const outline = {
		chequered: times(width * height, (i) =>
			((i % width) + Math.floor(i / width)) % 2 ? `M${i % width} ${Math.floor(i / width)}h1v1h-1z` : "",
		),
		crossings: times(width, (x) => `M${x + 0.5} .5V${height - 0.5}`) + times(height, (y) => `M.5 ${y + 0.5}H${width - 0.5}`),
		boxes: times(width - 1, (x) => `M${x + 1} .08V${height - 0.08}`) + times(height - 1, (y) => `M.08 ${y + 1}H${width - 0.08}`),
	}[style];
	const drawing = layer("ground", width, height);
	drawing.append(svg("path", { d: outline }));
	if (style === "crossings" && width >= 9) {
		const near = width >= 13 ? 3.5 : 2.5;
		const stars = [near, width - near].flatMap((x) => [near, height - near].map((y) => [x, y]));
		if (width % 2) stars.push([width / 2, height / 2]);
		drawing.append(...stars.map(([cx, cy]) => svg("circle", { cx, cy, r: 0.1 })));
	}
	return drawing;
}

/**
 * @param {string} name
 * @param {number} width
 * @param {number} height
 */
export function layer(name, width, height) {
	return svg("svg", { class: name, viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
}

/** @param {string} sign */
export function sideOf(sign) {
	return sign === "x" || sign !== sign.toLowerCase() ? 0 : 1;
}

/**
 * Reports whether the side that moves first has the dark pieces.
 * @param {About} about
 */
export function isDarkFirst({ style }) {
	return style === "crossings";
}

/**
 * Returns a comparison that puts the signs of more valuable pieces first.
 * @param {About} about
 * @returns {(a: string, b: string) => number}
 */
export function byRank({ ranking }) {
	return (a, b) => ranking.indexOf(a) - ranking.indexOf(b);
}

/**
 * @param {About["style"]} style
 * @param {string} sign
 */
export function piece(style, sign) {
	if (style === "chequered") {
		return html("img", { class: "piece", src: `pieces/${"wb"[sideOf(sign)]}${sign.toLowerCase()}.svg`, alt: "", draggable: "false" });
	}
	if (style === "crossings") return html("div", { class: `piece stone ${sign}` });
	const mark = sign === "x" ? svg("path", { d: "M27 27l46 46M73 27L27 73" }) : svg("circle", { cx: 50, cy: 50, r: 25 });
	return html("div", { class: `piece mark ${sign}` }, svg("svg", { viewBox: "0 0 100 100" }, mark));
}

/** @type {Record<string, string>} the solver's colours each have a sign too: plus, equals and minus */
const valueSigns = { win: "M-.12 0h.24M0-.12v.24", draw: "M-.12-.06h.24M-.12.06h.24", loss: "M-.12 0h.24" };

/**
 * Returns an arrow between two centres, or a ring, a labelled disc or the solver's tile on one.
 * @param {number[][]} points
 * @param {string} brush
 * @param {string} [label]
 */
export function shape(points, brush, label) {
	const [[x, y], end] = points;
	if (label) return disc([x, y], `score ${brush}`, label);
	if (Object.hasOwn(valueSigns, brush)) {
		const tile = [svg("rect", { x: -0.4, y: -0.4, width: 0.8, height: 0.8, rx: 0.12 }), svg("path", { d: valueSigns[brush] })];
		return svg("g", { class: `value ${brush}`, transform: `translate(${x} ${y})` }, ...tile);
	}
	if (!end) return svg("circle", { class: `ring ${brush}`, cx: x, cy: y, r: 0.36 });
	const neck = Math.hypot(end[0] - x, end[1] - y) - 0.45;
	const angle = (Math.atan2(end[1] - y, end[0] - x) * 180) / Math.PI;
	const d = `M.22 -.09H${neck}v-.16l.4 .25l-.4 .25v-.16H.22z`;
	return svg("path", { class: `arrow ${brush}`, d, transform: `translate(${x} ${y}) rotate(${angle})` });
}

/**
 * @param {number[]} centre
 * @param {number} number
 * @param {string} sign of the stone that it stands on
 */
export function stoneNumber([x, y], number, sign) {
	return svg("text", { class: `stone-number ${sign} ${number > 99 ? "long" : ""}`, x, y }, String(number));
}

/**
 * @param {number[]} centre
 * @param {string} kind
 * @param {string} label
 */
function disc([x, y], kind, label) {
	return svg("g", { class: `disc ${kind}`, transform: `translate(${x} ${y})` }, svg("circle", { r: 0.46 }), svg("text", {}, label));
}

/**
 * Returns the ghost of a fifth stone that is on offer.
 * @param {number[]} centre
 * @param {string} letter
 */
export function offer(centre, letter) {
	return disc(centre, "offer", letter);
}

/** @param {number[]} centre */
export function star([x, y]) {
	const points = Array.from({ length: 10 }, (_, i) => {
		const [radius, angle] = [i % 2 ? 0.19 : 0.38, (i * Math.PI) / 5];
		return [x + radius * Math.sin(angle), y + 0.03 - radius * Math.cos(angle)];
	});
	return svg("polygon", { class: "star", points: points.join(" ") });
}
