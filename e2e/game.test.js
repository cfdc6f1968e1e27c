import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { beforeTheReply, begin, holds, play, plies, press, replaceServer, see, server, stopServer, visit } from "./pages.js";

const stateOf = async (id) => (await fetch(`${server.url}api/games/${id}`)).json();
const gone = (page, text) => page.getByText(text).waitFor({ state: "detached" });

test("resigning asks first, and a rematch repeats the level with the next one beside it", async (t) => {
	const page = await begin(t, { game: "chess", level: 4, moves: "e4 f6 d4 g5" });
	await press(page, "More");
	await press(page, "Resign");
	await press(page, "Play on");
	await play(page, "d1-h5");
	await see(page, "Try level 5");
	await press(page, "Rematch");
	await plies(page, 4);
	await see(page, "Computer, level 4");
	await press(page, "More");
	await press(page, "Resign");
	await press(page, "Yes, resign");
	await see(page, "The computer wins: resignation.");
});

test("a draw can be offered just after a move", async (t) => {
	const page = await begin(t, { game: "chess", level: 10 });
	await beforeTheReply(page, async () => {
		await play(page, "e2-e4");
		await press(page, "More");
		await press(page, "Offer a draw");
	});
	await plies(page, 2);
	await see(page, "The computer declines the draw");
});

test("watching can be paused", async (t) => {
	const page = await begin(t, { game: "chess", side: "none" });
	await press(page, "Pause");
	await see(page, "The game is paused.");
	const played = await page.locator(".moves button").count();
	await press(page, "Play on");
	await page.locator(".moves button").nth(played).waitFor();
});

test("a tab that is opened in the background starts no clock, and a lost server stops it", async (t) => {
	const { id } = await server.post("games", { game: "chess", side: "both", clock: "5" });
	await (await stopServer())();
	const page = await visit(t, "");
	await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true, configurable: true }) && undefined);
	await page.goto(`${server.url}#/game/${id}`);
	await page.waitForSelector(".cells");
	assert.equal((await stateOf(id)).clocks[0].ticking, false);
	await page.evaluate(() => delete document.hidden && document.dispatchEvent(new Event("visibilitychange")));
	await page.waitForFunction(() => /^4:5[0-7]/.test(document.querySelector(".near .clock").textContent));

	const restart = await stopServer("SIGKILL");
	await see(page, "The connection to Plywood is lost");
	await page.waitForTimeout(200);
	const reading = await page.textContent(".near .clock");
	await page.waitForTimeout(1200);
	assert.equal(await page.textContent(".near .clock"), reading);
	await restart();
});

test("errors are in plain words, and every page recovers when the server is back", async (t) => {
	const { id } = await server.post("games", { game: "tictactoe", side: "both", moves: "b2 b1" });
	const [home, games, study] = [await visit(t, ""), await visit(t, "game/%E0%A4%A"), await visit(t, `analyse/${id}`)];
	await see(games, "This address names no game.");
	await home.getByRole("button", { name: "Another board" }).click();
	await home.getByLabel("Columns").fill("27");
	await press(home, "Start");
	await see(home, /^A board has 3 to 26 columns/);
	await home.getByLabel("Columns").fill("7");
	await gone(home, "A board has");
	await press(home, "Cancel");
	await study.waitForSelector(".lines button");

	const restart = await stopServer();
	await home.click('[data-game="renju"]');
	await games.goto(`${server.url}#/games`);
	await press(study, "Previous move");
	for (const page of [home, games, study]) await see(page, "Plywood does not answer");
	await restart();
	for (const page of [home, games, study]) await gone(page, "Plywood does not answer");
	await see(games, "Your games");
});

test("a button keeps its label under the mouse, in either theme", async (t) => {
	const { id } = await server.post("games", { game: "tictactoe", side: "both", moves: "b2 b1 a1 a2 c3" });
	for (const colorScheme of ["light", "dark"]) {
		const page = await visit(t, `game/${id}`, { colorScheme });
		await page.waitForSelector(".ending .primary");
		await page.evaluate(axe.source);
		for (const button of await page.locator(":is(.ending, .moves) > :is(a, button):visible").all()) {
			await button.hover();
			const { violations } = await button.evaluate((element) => window.axe.run(element, { runOnly: "color-contrast" }));
			assert.deepEqual(violations, []);
		}
	}
});

test("on a phone a hint moves no button, captures leave the name, and nothing scrolls sideways", async (t) => {
	const moves = "e4 d5 exd5 e6 dxe6 Bd6 exf7+ Kd7 fxg8=Q c6 Qxh8 Na6 Qxh7 Rb8 Qxg7+ Qe7+ Qxe7+ Kxe7 Bxa6 Ra8 Bxb7 Rb8 Bxc8 a6 Bxa6 Rb5";
	for (const viewport of [
		{ width: 320, height: 568 },
		{ width: 360, height: 800 },
		{ width: 1280, height: 720 },
	]) {
		const page = await begin(t, { game: "chess", moves, name: "Alexandra", clock: "5" }, { viewport });
		const place = () => page.locator(".tools").evaluate((tools) => tools.getBoundingClientRect().top + scrollY);
		const before = await place();
		await press(page, "Hint");
		await see(page, "Ask again");
		await press(page, "Hint");
		await page.waitForSelector(".arrow");
		assert.equal(await place(), before);
		assert.ok(await page.locator(".near .name").evaluate((name) => name.scrollWidth <= name.clientWidth));
		for (const [hash, ready] of Object.entries({ "": ".card", games: ".saved-games", drill: ".empty" })) {
			await page.goto(`${server.url}#/${hash}`);
			await page.waitForSelector(ready);
			assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width, hash);
		}
	}
});

test("one stone that completes two rows marks both", async (t) => {
	const page = await begin(t, { game: "tictactoe", side: "both", moves: "a2 b2 a3 b3 b1 c2 c1 c3 a1" });
	assert.equal(await page.locator("polyline.winning").count(), 2);
});

test("a game's own notes, arrows and variations show on the analysis board", async (t) => {
	const { ids } = await server.post("import", "1. e4 {<b>Best</b> by test [%cal Gg1f3]} e5 (1... c5 {Sicilian}) *");
	const page = await visit(t, `review/${ids[0]}/1`);
	await page.waitForSelector(".graph");
	await see(page, "<b>Best</b> by test");
	await page.waitForSelector(".arrow.green");
	await press(page, "1... c5");
	await holds(page, "c5", "black pawn");
	await see(page, "Sicilian");
});

test("a game that cannot be saved says so, and can be downloaded", async (t) => {
	await replaceServer({ home: new URL(import.meta.url).pathname });
	const page = await begin(t, { game: "chess", side: "both", moves: "e4" });
	await see(page, "The game is not being saved");
	await see(page, "Download the game");
	await page.getByRole("link", { name: "Play", exact: true }).click();
	await see(page, "These games could not be saved");
	await Promise.all([page.waitForEvent("download"), page.getByText("Download the game").click()]);
});
