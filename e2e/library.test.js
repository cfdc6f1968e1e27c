// Finding games, the bin, imports and people.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, play, press, replaceServer, see, server, visit } from "./pages.js";

const openings = ["1. e4 c5 2. Nf3", "1. d4 d5 2. c4", "1. e4 e6 2. d4"];

/** One game a day from 2020 on, in which a player has White against Rival 0, Rival 1 and so on. */
function gamesOf(player, count) {
	const game = (_, i) => {
		const date = new Date(Date.UTC(2020, 0, 1 + i)).toISOString().slice(0, 10).replaceAll("-", ".");
		return `[Date "${date}"]\n[White "${player}"]\n[Black "Rival ${i}"]\n\n${openings[i % 3]} ${i % 2 ? "1-0" : "0-1"}\n\n`;
	};
	return Array.from({ length: count }, game).join("");
}

const get = async (path) => (await fetch(`${server.url}api/${path}`)).json();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const rows = (page, count) => page.waitForFunction((n) => document.querySelectorAll(".saved-games .game").length === n, count);

async function upload(page, text) {
	await press(page, "Import games");
	await page.getByLabel("Or choose a file").setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(text) });
	await press(page, "Import");
}

test("a search, its page and its scroll position outlast a game and a reload", async (t) => {
	await server.post("import", gamesOf("Ann", 240));
	const page = await visit(t, "games");
	await see(page, "Games 1 to 50 of 240");
	await page.getByLabel("Search the games").fill("sicilian");
	await see(page, "Games 1 to 50 of 80");
	await follow(page, "Older");
	await rows(page, 30);
	const link = page.getByRole("link", { name: /^Ann v Rival 3 / });
	await link.scrollIntoViewIfNeeded();
	const top = await page.evaluate(() => scrollY);
	assert.ok(top > 500);
	for (const comeBack of [() => page.goBack(), () => follow(page, "Games"), undefined]) {
		if (comeBack) {
			await link.press("Enter"); // two quick clicks on one spot would be taken for a double click
			await page.waitForSelector(".cells");
		}
		await (comeBack ? comeBack() : page.reload());
		await see(page, "Games 51 to 80 of 80");
		assert.equal(await page.evaluate(() => scrollY), top);
		assert.equal(await page.getByLabel("Search the games").inputValue(), "sicilian");
	}
});

test("the address holds the filters, and one that is refused can be put right", async (t) => {
	const french = "rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
	const page = await visit(t, `games?position=${french}&game=chess&until=soon`, { viewport: { width: 320, height: 640 } });
	await see(page, '"soon" is not a date');
	await press(page, "Filters (3)");
	await page.getByLabel("Until").fill("2020-01");
	await page.getByLabel("Result").selectOption("1-0");
	await rows(page, 5);
	assert.match(await page.locator(".saved-games li").first().innerText(), /Rival 29.*French Defense.*1-0.*Jan 30, 2020/s);
	assert.match(page.url(), /until=2020-01&.*result=first/);
	await assertAccessible(page);
});

test("a deleted game comes back by undo, or from the bin", async (t) => {
	const page = await visit(t, "games?player=Rival+7");
	await press(page, "Delete Ann v Rival 7");
	await see(page, "Bin (1)");
	await page.keyboard.press("Enter");
	await rows(page, 1);
	assert.equal((await get("games?bin=yes")).total, 0);
	await page.keyboard.press("Enter");
	await follow(page, "Bin (1)");
	await press(page, "Restore Ann v Rival 7");
	await see(page, "The bin is empty.");
	assert.equal((await get("games")).total, 240);
});

test("an import asks once who you are, and a master's games stay the master's", async (t) => {
	await replaceServer();
	const page = await visit(t, "games");
	for (const count of [4, 5]) {
		await upload(page, gamesOf("Carlsen", count));
		if (count === 4) await press(page, "No, that is somebody else");
		await page.locator("dialog .review-all button:visible").waitFor();
		await page.keyboard.press("Escape");
		await rows(page, count);
	}
	assert.equal((await get("games?mine=yes")).total, 0);
	await upload(page, gamesOf("<b>ann</b>", 3));
	await see(page, "Is this player you?");
	await assertAccessible(page);
	await press(page, "I am <b>ann</b> (3 games)");
	await see(page, "3 games are yours.");
	await page.keyboard.press("Escape");
	await rows(page, 8);
	await upload(page, gamesOf("<B>ANN</B>", 4));
	await see(page, "4 games are yours.");
});

test("a large import shows its progress, and keeps what it has when it is stopped", async (t) => {
	await replaceServer();
	const page = await visit(t, "games");
	await upload(page, gamesOf("Ann", 200_000));
	await see(page, /Importing: \d\d+ games/);
	await press(page, "Stop");
	const saved = Number((await page.getByText(/Stopped\. \d+ games imported/).innerText()).match(/\d+/)[0]);
	assert.ok(saved > 0 && saved < 200_000);
	assert.equal((await get("games")).total, saved);
});

test("each person has their own settings and unfinished games, whatever the port", async (t) => {
	await replaceServer();
	const page = await visit(t, "");
	await page.getByLabel("Your name").fill("Ann");
	await page.getByLabel("Side").selectOption("Two people");
	await press(page, "Dark theme");
	await page.click('[data-game="chess"]');
	await page.waitForSelector(".player");
	await play(page, "e2-e4");
	await follow(page, "Play");
	await see(page, "Ann v Player 2");
	await press(page, "Playing as Ann");
	await page.getByLabel("Somebody new").fill("Bob");
	await assertAccessible(page);
	await press(page, "Add");
	await page.getByRole("button", { name: "Playing as Bob" }).waitFor();
	assert.equal(await page.getByLabel("Side").inputValue(), "first");
	assert.equal(await page.getByText("Go on with a game").count(), 0);
	assert.equal(await page.locator("html").getAttribute("data-theme"), "");

	await server.post("people/first/choose");
	await page.reload();
	await page.getByRole("button", { name: "Playing as Bob" }).waitFor();

	await replaceServer({ home: server.home });
	const before = await visit(t, "", { javaScriptEnabled: false });
	assert.equal(await before.evaluate(() => getComputedStyle(document.documentElement).colorScheme), "dark");
	assert.equal(await (await visit(t, "")).getByLabel("Side").inputValue(), "both");
});

test("what the first release left in the browser moves to the data folder", async (t) => {
	await replaceServer();
	const page = await visit(t, "");
	await page.waitForSelector(".card");
	await page.evaluate(() => Object.assign(localStorage, { "plywood.name": "Zoë", "plywood.level": "7", "plywood.muted": "yes" }));
	await page.reload();
	await page.getByRole("button", { name: "Playing as Zoë" }).waitFor();
	const { id, name, preferences } = (await get("people")).current;
	assert.deepEqual([id, name, preferences], ["first", "Zoë", { level: "7", muted: "yes" }]);
	assert.equal(await page.evaluate(() => localStorage.length), 0);
});
