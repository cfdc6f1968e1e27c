import { explain, latestOnly, whenBack } from "./api.js";
import { button, fill, html, say, setTitle } from "./dom.js";
import { showGame } from "./game.js";
import { endGesture, guardGestures } from "./gestures.js";
import { showHome } from "./home.js";
import { icon, iconButton } from "./icons.js";
import { acceptDrops } from "./import.js";
import { followLanguage } from "./language.js";
import { learnPages } from "./learn.js";
import { notify } from "./notice.js";
import { askWho } from "./people.js";
import { forgetPlace, listAddress } from "./place.js";
import { people, personEvents, ready, recall, remember } from "./prefs.js";
import { showSaved } from "./saved.js";
import { studyPages } from "./study.js";
import { t } from "./words.js";

/** @type {Record<string, (main: HTMLElement, signal: AbortSignal, id: string, plies: string) => unknown>} */
const pages = {
	"": showHome,
	games: showSaved,
	game: showGame,
	...studyPages,
	...learnPages,
};

const nextPage = latestOnly(new AbortController().signal);

const nextSwitches = latestOnly(new AbortController().signal);

const links = new Map([...document.querySelectorAll("nav a")].map((link) => [link.getAttribute("href")?.slice("#/".length), link]));

/**
 * From a game, Games leads back to the list as it was left.
 * @param {string} page
 */
function markNavigation(page) {
	for (const [name, link] of links) link.ariaCurrent = name === page ? "page" : null;
	if (links.has(page) && page !== "games") forgetPlace();
	links.get("games")?.setAttribute("href", page === "games" ? "#/games" : listAddress());
}

async function route() {
	const signal = nextPage();
	const [, name = "", id = "", plies = ""] = location.hash.split("?")[0].split("/");
	const main = html("main", { tabindex: -1 });
	document.querySelector("main")?.replaceWith(main);
	for (const dialog of document.querySelectorAll("dialog:not(.lasting)")) dialog.remove();
	setTitle();
	notify("");
	endGesture();
	markNavigation(name);
	main.focus({ preventScroll: true });
	scrollTo(0, 0);
	try {
		if (await followLanguage(signal)) labelHeader();
		if (id === "" && ["game", "review", "analyse", "tree", "explore", "chances"].includes(name)) throw new URIError();
		await (Object.hasOwn(pages, name) ? pages[name] : showHome)(main, signal, decodeURIComponent(id), plies);
	} catch (error) {
		whenBack(error, route, signal);
		fill(
			main,
			html(
				"div",
				{ class: "empty" },
				html("h1", {}, t("trouble.title")),
				html("p", {}, error instanceof URIError ? t("trouble.no_game") : explain(error)),
				html("a", { href: "#/" }, t("trouble.to_start")),
			),
		);
	}
}

function labelHeader() {
	const names = [t("header.play"), t("header.games"), t("header.learn"), t("header.insights")];
	for (const [i, link] of [...links.values()].entries()) say(link, names[i]);
	document.querySelector("nav")?.setAttribute("aria-label", t("header.pages"));
	document.getElementById("switches")?.replaceChildren(...switches());
}

function switches() {
	const isDark = () => (recall("theme") || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light")) === "dark";
	const theme = iconButton("theme", t("header.dark"), () => {
		remember("theme", isDark() ? "light" : "dark");
		apply();
	});
	const mute = iconButton("loud", t("header.mute"), () => {
		remember("muted", recall("muted") ? "" : "yes");
		apply();
	});
	const person = button({ class: "quiet person", title: t("people.who") }, askWho);
	function apply() {
		document.documentElement.dataset.theme = recall("theme");
		person.hidden = people.people.length < 2;
		fill(person, html("bdi", {}, people.current.label));
		theme.ariaPressed = String(isDark());
		mute.ariaPressed = String(Boolean(recall("muted")));
		fill(mute, icon(recall("muted") ? "mute" : "loud"));
	}
	apply();
	personEvents.addEventListener("change", apply, { signal: nextSwitches() });
	return [person, mute, theme];
}

labelHeader();
acceptDrops();
guardGestures();
history.scrollRestoration = "manual";
ready.then(() => {
	addEventListener("hashchange", route);
	route();
});
