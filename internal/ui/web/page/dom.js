/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
	for (const [name, value] of Object.entries(attributes)) {
		if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
	}
	fill(element, ...children);
	return element;
}

/**
 * Strings always become text, never markup.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
	element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
	return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
	return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Leaves unchanged text alone, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function say(element, text) {
	if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
	const element = html("button", { type: "button", ...attributes }, ...children);
	element.addEventListener("click", () => element.getAttribute("aria-disabled") === "true" || action());
	return element;
}

/**
 * Unlike the disabled attribute, this lets a button keep the keyboard's focus.
 * @param {Element} element
 * @param {boolean} enabled
 */
export function enable(element, enabled) {
	element.setAttribute("aria-disabled", String(!enabled));
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} action
 * @param {Child[]} children
 */
export function form(attributes, action, ...children) {
	const element = html("form", attributes, ...children);
	element.addEventListener("submit", (event) => {
		event.preventDefault();
		action();
	});
	return element;
}

/**
 * @param {string} text
 * @param {HTMLElement} control
 */
export function labelled(text, control) {
	return html("label", { class: "field" }, html("span", {}, text), control);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
	const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
	html("a", { href, download: name }).click();
	URL.revokeObjectURL(href);
}

/** @param {Event} event */
export function isTyping(event) {
	return event.target instanceof Element && event.target.matches("input, textarea, select");
}

/** @param {string} [title] of the page, which the start page does not have */
export function setTitle(title) {
	document.title = title ? `${title} · Plywood` : "Plywood";
}

/** Builds the current page afresh. */
export function redraw() {
	dispatchEvent(new HashChangeEvent("hashchange"));
}
