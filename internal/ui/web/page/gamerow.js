import { post } from "./api.js";
import { button, fill, html } from "./dom.js";
import { endGesture } from "./gestures.js";
import { icon } from "./icons.js";
import { complain } from "./notice.js";
import { dateText, phrase, t } from "./words.js";

/** @import {ListedGame} from "./types.js" */

/** @param {ListedGame} game */
function cells({ title, players, progress, date, opening, accuracy }) {
	return [
		html("bdi", { class: "players" }, players),
		html("span", { class: "about" }, opening ? `${title} · ${opening}` : title),
		html("span", { class: "progress" }, progress),
		html("span", { class: "accuracy" }, accuracy && t("saved.accuracy", { Percent: accuracy })),
		html("time", { datetime: date || undefined }, dateText(date)),
	];
}

/** @param {ListedGame} game */
function address({ id, playable, source }) {
	return `#/${source === "analysis" ? "analyse" : playable ? "game" : "review"}/${encodeURIComponent(id)}`;
}

/**
 * Returns a row of the list. A game that is moved leaves its row in place, with the way back.
 * @param {ListedGame} game
 * @param {boolean} inBin
 * @param {() => unknown} onMove
 */
export function gameRow(game, inBin, onMove) {
	const row = html("li");
	let moving = false;

	/**
	 * @param {boolean} toBin
	 * @param {() => void} then
	 */
	const move = (toBin, then) => async () => {
		if (moving) return;
		moving = true;
		try {
			await post(`games/${encodeURIComponent(game.id)}/${toBin ? "delete" : "restore"}`, {});
			then();
			endGesture();
			row.querySelector("button")?.focus();
			onMove();
		} catch (error) {
			complain(error);
		}
		moving = false;
	};

	function showMoved() {
		const Players = html("bdi", {}, game.players);
		const text = html("p", { role: "status" }, ...(inBin ? phrase("saved.restored", { Players }) : phrase("saved.binned", { Players })));
		fill(row, text, button({}, move(inBin, showGame), t("tool.undo")));
	}

	function showGame() {
		const act = move(!inBin, showMoved);
		if (inBin) {
			fill(
				row,
				html("div", { class: "game" }, ...cells(game)),
				button({ "aria-label": t("saved.restore_named", { Players: game.players }) }, act, t("saved.restore")),
			);
			return;
		}
		const go = html(
			"span",
			{ class: "go" },
			game.source === "analysis" ? t("saved.open") : game.playable ? t("saved.go_on") : t("saved.review"),
		);
		const bin = button(
			{ class: "quiet", "aria-label": t("saved.delete", { Players: game.players }), title: t("saved.to_bin") },
			act,
			icon("bin"),
		);
		fill(row, html("a", { class: "game", href: address(game) }, ...cells(game), go), bin);
	}

	showGame();
	return row;
}
