import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, press, see, server, visit } from "./pages.js";

/** Bob never blocks. */
const games = ["a1 b1 c3 b3", "a1 a2 c3 c2", "c1 b1 a3 b3", "c1 c2 a3 a2", "a3 b3 c1 b1"].map(
	(moves, i) => `[PlywoodGame "tictactoe"] [First "Rival ${i}"] [Second "Bob"] b2 ${moves} 1-0\n\n`,
);

test("Insights reviews the games, names a weakness, and leads to its examples and drills", async (t) => {
	await server.post("people/first/introduce", { name: "Bob" });
	await server.post("import", games.join(""));
	const page = await visit(t, "insights", { viewport: { width: 320, height: 480 }, colorScheme: "dark" });
	await see(page, "That is too few");
	await press(page, "Review 5 games");
	await see(page, "What costs you most: missed blocks.");
	await assertAccessible(page);
	const cutOff = await page.$$eval(".chart", (charts) => charts.map((chart) => chart.scrollHeight > chart.clientHeight));
	assert.deepEqual(cutOff, [false, false]);

	const example = page.locator(".examples a").last();
	await example.scrollIntoViewIfNeeded();
	const top = await page.evaluate(() => scrollY);
	assert.ok(top > 0);
	await example.click();
	await see(page, "Blunder.");
	await page.goBack();
	await example.waitFor();
	assert.equal(await page.evaluate(() => scrollY), top);

	await page.getByRole("link", { name: "Practise these: Missed blocks" }).click();
	await see(page, "Position 1 of 5");
	await page.goto(`${server.url}#/drill/gomoku/open%20three`);
	assert.equal(await page.getByRole("link", { name: "Back to Insights" }).getAttribute("href"), "#/insights/gomoku");
});

test("Insights shows its first answers while the reviews go on", async (t) => {
	await server.post("people", { name: "Cy" });
	await server.post("import", games.join("").replaceAll("Bob", "Cy"));
	const page = await visit(t, "");
	// These reviews take no time, so the page is told of a long queue behind them.
	let done = 0;
	await page.route("**/api/reviews", (route) => route.fulfill({ json: { running: true, done: done++, total: 500, text: "", offer: "" } }));
	await page.getByRole("link", { name: "Insights" }).click();
	await see(page, "That is too few");
	await server.post("reviews", { filter: { mine: "yes" }, action: "start" });
	await see(page, "What costs you most: missed blocks.");
});
