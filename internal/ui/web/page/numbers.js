import { button } from "./dom.js";
import { recall, remember } from "./prefs.js";
import { t } from "./words.js";

/** @import {About} from "./types.js" */

/** Reports whether the person wants each stone to show the number of its move. */
export const showsNumbers = () => recall("numbers") === "on";

/**
 * Returns a menu's button that switches the numbers, in a game that has them.
 * @param {About} about
 * @param {() => void} then
 */
export function numbersButton(about, then) {
	const toggle = () => {
		remember("numbers", showsNumbers() ? "" : "on");
		then();
	};
	return about.countsSingly && button({}, toggle, showsNumbers() ? t("board.hide_numbers") : t("board.number"));
}
