// One gesture does one thing. When a press changes what lies under the pointer, the rest of that gesture would land on
// something that the person has not seen: the click that ends a tap, or the second half of a double click.

const doubleClickTime = 500;

/** The latest press. It is spent once the screen has changed under it. */
let press = { x: 0, y: 0, time: 0, spent: false, ignored: false };

/** Call this when a page or a dialog appears or goes. */
export function endGesture() {
	press.spent = true;
}

/** @param {Event} event */
function swallow(event) {
	event.preventDefault();
	event.stopImmediatePropagation();
}

export function guardGestures() {
	const isRecent = (/** @type {Event} */ event) => event.timeStamp - press.time < doubleClickTime;
	addEventListener(
		"pointerdown",
		(event) => {
			const reach = event.pointerType === "mouse" ? 5 : 20;
			const ignored = press.spent && isRecent(event) && Math.hypot(event.clientX - press.x, event.clientY - press.y) < reach;
			press = { x: event.clientX, y: event.clientY, time: event.timeStamp, spent: false, ignored };
			if (ignored) swallow(event);
		},
		{ capture: true },
	);
	addEventListener(
		"pointerup",
		(event) => {
			press.time = event.timeStamp;
		},
		{ capture: true },
	);
	// A click from the keyboard has no count.
	addEventListener("click", (event) => (press.spent || press.ignored) && event.detail > 0 && isRecent(event) && swallow(event), {
		capture: true,
	});
}

/**
 * Follows a pointer that is down, until it is lifted or the browser takes it over.
 * @param {(event: PointerEvent) => void} move
 * @param {(event: PointerEvent) => void} end
 */
export function followPointer(move, end) {
	const following = new AbortController();
	const finish = (/** @type {PointerEvent} */ event) => {
		following.abort();
		end(event);
	};
	addEventListener("pointermove", move, { signal: following.signal });
	addEventListener("pointerup", finish, { signal: following.signal });
	addEventListener("pointercancel", finish, { signal: following.signal });
}
