import { explain, latestOnly, whenBack } from "./api.js";
import { fill, html } from "./dom.js";
import { showGame } from "./game.js";
import { endGesture, guardGestures } from "./gestures.js";
import { showHome } from "./home.js";
import { icon, iconButton } from "./icons.js";
import { acceptDrops } from "./import.js";
import { notify } from "./notice.js";
import { practicePages } from "./practice.js";
import { recall, remember } from "./prefs.js";
import { showSaved } from "./saved.js";
import { studyPages } from "./study.js";

/** @type {Record<string, (main: HTMLElement, signal: AbortSignal, id: string, plies: string) => unknown>} */
const pages = {
	"": showHome,
	games: showSaved,
	game: showGame,
	...studyPages,
	...practicePages,
};

const nextPage = latestOnly(new AbortController().signal);

async function route() {
	const signal = nextPage();
	const [, name = "", id = "", plies = ""] = location.hash.split("/");
	const main = html("main", { tabindex: -1 });
	document.querySelector("main")?.replaceWith(main);
	document.querySelector("dialog")?.remove();
	document.title = "Plywood";
	notify("");
	endGesture();
	for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.getAttribute("href") === `#/${name}` ? "page" : null;
	main.focus({ preventScroll: true });
	scrollTo(0, 0);
	try {
		if (id === "" && ["game", "review", "analyse", "tree"].includes(name)) throw new URIError();
		await (Object.hasOwn(pages, name) ? pages[name] : showHome)(main, signal, decodeURIComponent(id), plies);
	} catch (error) {
		whenBack(error, route, signal);
		fill(
			main,
			html(
				"div",
				{ class: "empty" },
				html("h1", {}, "That did not work"),
				html("p", {}, error instanceof URIError ? "This address names no game." : explain(error)),
				html("a", { href: "#/" }, "To the start"),
			),
		);
	}
}

function addSwitches() {
	const isDark = () => (recall("theme") || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light")) === "dark";
	const theme = iconButton("theme", "Dark theme", () => {
		remember("theme", isDark() ? "light" : "dark");
		apply();
	});
	const mute = iconButton("loud", "Mute the sounds", () => {
		remember("muted", recall("muted") ? "" : "yes");
		apply();
	});
	function apply() {
		document.documentElement.style.colorScheme = recall("theme");
		theme.ariaPressed = String(isDark());
		mute.ariaPressed = String(Boolean(recall("muted")));
		fill(mute, icon(recall("muted") ? "mute" : "loud"));
	}
	apply();
	document.getElementById("switches")?.append(mute, theme);
}

addSwitches();
acceptDrops();
guardGestures();
addEventListener("hashchange", route);
route();
