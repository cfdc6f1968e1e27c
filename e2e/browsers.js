// One game in each browser engine besides Chromium's. scripts/check-platforms runs it. SCREENSHOTS names a folder for pictures.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startServer } from "./harness.js";
import { startSession, until } from "./webdriver.js";

const browsers = {
	// Without DNS, Firefox cannot call home.
	Firefox: ["geckodriver", { "moz:firefoxOptions": { prefs: { "network.dns.disabled": true } } }],
	WebKit: ["WebKitWebDriver", {}],
};
const enter = "\uE007";
const cell = (name) => `[data-cell="${name}"]`;

/** Runs in the page. */
function recordFaults() {
	window.faults = [];
	addEventListener("error", (event) => window.faults.push(event.message));
	addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
	addEventListener("securitypolicyviolation", (event) => window.faults.push(event.violatedDirective));
}

for (const [name, [driver, capabilities]] of Object.entries(browsers)) {
	test(`${name} plays the computer, then a game to mate by drag, click and typing, and reviews it`, async (t) => {
		const server = await startServer();
		t.after(() => server.stop());
		const page = await startSession(t, driver, capabilities);
		t.diagnostic(`${name} ${page.version}`);
		const plies = (count) => until(`${count} plies`, async () => (await moves()).length === count);
		const moves = () => page.evaluate(() => [...document.querySelectorAll(".moves button")].map((move) => move.textContent));
		const see = (text) => until(text, async () => (await page.evaluate(() => document.body.textContent)).includes(text));
		async function photograph(view) {
			if (process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, `${name}-${view}.png`), await page.screenshot());
		}

		await page.open(server.url);
		await page.evaluate(recordFaults);
		await page.find('[data-game="gomoku"]');
		await photograph("home");
		await page.click('[data-game="gomoku"]');
		await see("Your move");
		await page.click(cell("h8"));
		await plies(2);
		await photograph("gomoku");

		const { id } = await server.post("games", { game: "chess", side: "both" });
		await page.open(`${server.url}#/game/${id}`);
		await page.find('[aria-label^="f2, white pawn"]');
		await page.drag(cell("f2"), cell("f3"));
		await plies(1);
		await page.click(cell("e7"));
		await page.click(cell("e5"));
		await plies(2);
		await page.drag(cell("g2"), cell("g4"));
		await plies(3);
		await page.type('[aria-label="Type a move"]', `qh4${enter}`);
		await see("Black wins: checkmate.");
		assert.deepEqual(await moves(), ["f3", "e5", "g4", "Qh4#"]);
		const board = await page.evaluate(() => document.querySelector(".cells").getBoundingClientRect().toJSON());
		assert.ok(board.width > 400 && Math.abs(board.width - board.height) < 1, `the board is ${board.width} by ${board.height}`);
		assert.equal(await page.evaluate(() => String(getSelection())), "", "a drag selected text");
		await photograph("chess");

		await page.open(`${server.url}#/review/${id}`);
		await page.find(".graph");
		await photograph("review");
		assert.deepEqual(await page.evaluate(() => window.faults), []);
	});
}
