import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { cell } from "./harness.js";
import { beforeTheReply, begin, holds, play, plies, press, replaceServer, see, server, stopServer, visit } from "./pages.js";

test("one click starts tic-tac-toe, which is played to its end and again", async (t) => {
	const page = await visit(t, "");
	await page.click('[data-game="tictactoe"]');
	for (
		await see(page, "Your move");
		!(await page.isVisible(".ending"));
		await page.waitForSelector(".cells .open, .ending:not([hidden])")
	) {
		await page.locator(".cells .open").first().click();
	}
	await see(page, /wins?: three in a row|It is a draw/);
	await page.getByRole("button", { name: /Rematch/ }).click();
	await plies(page, 0);
});

test("chess by drag, click, keyboard and typing, to mate", async (t) => {
	const page = await begin(t, { game: "chess", side: "both" });
	await cell(page, "f2").dragTo(cell(page, "f3"));
	await plies(page, 1);
	await cell(page, "e7").click();
	assert.equal(await page.locator(".target").count(), 2);
	await cell(page, "e4").click();
	await see(page, /pawn on e7 cannot/);
	await play(page, "e7-e5");
	await cell(page, "g2").focus();
	for (const key of ["Enter", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
	await plies(page, 3);
	await page.getByLabel("Type a move").fill("qh4");
	await page.keyboard.press("Enter");
	await see(page, "Black wins: checkmate.");
	await holds(page, "e1", "white king, in check");

	await cell(page, "a1").click();
	await page.keyboard.press("ArrowLeft");
	await holds(page, "d8", "black queen");
	await press(page, "More");
	const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download the game").click()]);
	assert.match(readFileSync(await download.path(), "utf8"), /1\. f3 e5 2\. g4 Qh4# 0-1/);
});

test("renju by touch on a phone marks forbidden points and the winning line", async (t) => {
	const page = await begin(
		t,
		{ game: "renju", side: "both", moves: "f8 a1 g8 a2 h9 a3 h10 a4" },
		{ hasTouch: true, viewport: { width: 360, height: 640 } },
	);
	await holds(page, "h8", "empty, forbidden");
	await cell(page, "h8").tap();
	await see(page, "double three");
	await cell(page, "o14").tap();
	await holds(page, "o14", "empty, tap again");
	await play(page, "o15-o15 a5-a5", "tap");
	await holds(page, "o14", "empty");
	await see(page, "White wins: five in a row.");
	assert.equal(await page.locator(".cells .winning").count(), 5);
});

test("a king that is dropped on its rook castles, and a piece dropped on a friend is a premove", async (t) => {
	const page = await begin(t, { game: "chess", moves: "e4 e5 Nf3 Nc6 Bc4 Bc5" });
	await beforeTheReply(page, async () => {
		await cell(page, "e1").dragTo(cell(page, "h1"));
		await holds(page, "g1", "white king");
		await cell(page, "d1").dragTo(cell(page, "f3"));
		assert.equal(await page.locator(".premove").count(), 2);
		await page.keyboard.press("Escape");
		assert.equal(await page.locator(".premove").count(), 0);
	});
});

test("a review follows a game that has changed, and the tree plays from the position shown", async (t) => {
	const { id } = await server.post("games", { game: "tictactoe", side: "both", moves: "b2 b1 a1" });
	const page = await visit(t, `tree/${id}/1`);
	await page.locator(".tree .node").nth(2).click();
	await page.locator(".cells .open").first().click();
	await page.waitForFunction(() => document.querySelectorAll(".stand .piece").length === 4);
	await server.post(`games/${id}/undo`);
	await press(page, "Review");
	await page.waitForSelector(".graph");
	await page.waitForFunction(() => document.querySelectorAll(".moves > button").length === 2);
});

test("a promotion can be cancelled", async (t) => {
	const page = await begin(t, { game: "chess", side: "both", position: "8/4P3/8/8/8/k7/7p/K7 w" });
	await cell(page, "e7").dragTo(cell(page, "e8"));
	await press(page, "Cancel");
	await holds(page, "e7", "white pawn");
	await cell(page, "e7").click();
	await cell(page, "e8").click();
	await press(page, "white knight");
	await holds(page, "e8", "white knight");
});

test("undo while the computer thinks, a premove, and a hint in two steps", async (t) => {
	const page = await begin(t, { game: "chess", level: 10, clock: "10+5" });
	await beforeTheReply(page, async () => {
		await play(page, "e2-e4");
		await cell(page, "a2").dragTo(cell(page, "a3"));
		assert.equal(await page.locator(".premove").count(), 2);
		await press(page, "Undo");
		await plies(page, 0);
	});
	await holds(page, "a2", "white pawn");
	await beforeTheReply(page, async () => {
		await play(page, "d2-d4");
		await cell(page, "g1").click();
		await cell(page, "f3").click();
	});
	await plies(page, 4);
	assert.deepEqual(await page.locator(".moves .side0").allTextContents(), ["d4", "Nf3"]);
	await press(page, "Hint");
	await see(page, "Ask again");
	assert.equal(await page.locator(".arrow").count(), 0);
	await press(page, "Hint");
	await page.waitForSelector(".arrow");
});

test("a reload, a second tab and a killed server lose nothing", async (t) => {
	const page = await begin(t, { game: "gomoku", side: "both" });
	await play(page, "h8");
	await page.reload();
	await holds(page, "h8", "black stone");
	const second = await visit(t, page.url().split("#/")[1]);
	await holds(second, "h8", "black stone");
	await play(second, "i9");
	await holds(page, "i9", "white stone");
	const restart = await stopServer("SIGKILL");
	await see(page, "The connection to Plywood is lost");
	await restart();
	await see(page, "Connected again");
	await play(page, "j10");
	await plies(second, 3);
});

test("the board is square and wholly visible at every size", async (t) => {
	for (const game of ["chess", "gomoku"]) {
		const page = await begin(t, { game, clock: "5+3", name: "W".repeat(60) });
		for (const [width, height] of [
			[320, 568],
			[360, 640],
			[640, 360],
			[600, 590],
			[590, 600],
			[768, 1024],
			[1366, 768],
			[3840, 2160],
		]) {
			await page.setViewportSize({ width, height });
			const box = await page.locator(".board").boundingBox();
			const inside = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
			assert.ok(
				inside && Math.abs(box.width - box.height) < 1 && box.width > 0.6 * Math.min(width, height),
				JSON.stringify({ width, height, box }),
			);
			assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
		}
	}
});

test("markup in a name stays text", async (t) => {
	const name = "<img src=x id=injected><b>Bo</b>";
	const page = await visit(t, "");
	await page.getByLabel("Your name").fill(name);
	await page.click('[data-game="chess"]');
	await page.waitForSelector(".player");
	await play(page, "e2-e4");
	for (const next of ["Games", "Play", "Learn"]) {
		await see(page, name);
		assert.equal(await page.locator("#injected").count(), 0);
		await page.getByRole("link", { name: next, exact: true }).click();
	}
});

test("an import's warning is shown", async (t) => {
	const page = await visit(t, "games");
	await press(page, "Import games");
	await page.getByLabel("Paste PGN").fill("1.e4 e5; 2.Nf3 Nc6");
	await press(page, "Import");
	assert.match(await page.locator("dialog .problem").innerText(), /semicolon/);
});

test("a position is told from a game, even as a word processor quotes it", async (t) => {
	const page = await visit(t, "games");
	await press(page, "Import games");
	await page.getByLabel("Paste PGN").fill("“8/8/4k3/8/8/3KP3/8/8\u00a0w - -”");
	await press(page, "Import");
	await see(page, "This is a position, not a game.");
});

test("a pasted game is reviewed, explored and practised", async (t) => {
	await replaceServer(); // without the drills of other tests
	const page = await visit(t, "games");
	await press(page, "Import games");
	await page.getByLabel("Paste PGN").fill("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Ke3");
	await press(page, "Import");
	await see(page, 'game 1, line 1, at "Ke3"');
	await press(page, "Close");
	await page.getByLabel("Paste PGN").fill('[FEN "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"] 3... Nf6 4. Qxf7#');
	await press(page, "Import");
	await see(page, "Nf6 allows checkmate: Qxf7#.");
	await press(page, "Show the line");
	await page.keyboard.press("ArrowRight");
	await holds(page, "f7", "white queen");
	await page.locator(".graph").click({ position: { x: 2, y: 20 } });
	await holds(page, "g8", "black knight");
	await page.waitForSelector(".cells .open");
	await cell(page, "g7").dragTo(cell(page, "g6"));
	await page.locator(".lines button").nth(2).waitFor();
	await press(page, "Tree");
	await see(page, "White chooses");

	await page.getByRole("link", { name: "Learn", exact: true }).click();
	await page.locator(".next-step").click();
	await see(page, "In the game, Nf6 was played");
	await cell(page, "a7").dragTo(cell(page, "a6"));
	await holds(page, "f7", "white queen");
	await press(page, "Try again");
	await cell(page, "g7").dragTo(cell(page, "g6"));
	await see(page, "Right: g6");
	assert.match(await page.getByRole("link", { name: "See the game" }).getAttribute("href"), /^#\/review\/.+\/1$/);
	await press(page, "Next");
	await see(page, "Nothing more is due");
});

test("axe finds nothing, in either theme", async (t) => {
	const chess = await server.post("games", { game: "chess", clock: "5+3", moves: "e4 d5 exd5 Qxd5" });
	const over = await server.post("games", { game: "tictactoe", side: "both", moves: "b2 b1 a1 a2 c3" });
	const open = await server.post("games", { game: "tictactoe", side: "both", moves: "b2 b1" });
	const pages = {
		"": ".card",
		games: ".saved-games",
		[`game/${chess.id}`]: ".captured",
		[`game/${over.id}`]: ".ending",
		[`review/${over.id}`]: ".graph",
		[`analyse/${open.id}`]: ".lines button",
		[`tree/${open.id}`]: ".tree",
		drill: ".short",
		drills: ".card",
		learn: ".lesson",
		"lesson/perfect-play": ".value",
		puzzles: ".short",
	};
	for (const [colorScheme, width] of [
		["light", 1280],
		["dark", 360],
	]) {
		const page = await visit(t, "", { colorScheme, viewport: { width, height: 720 } });
		await page.evaluate(axe.source);
		const check = async (place) => {
			const { violations } = await page.evaluate(() => window.axe.run());
			assert.deepEqual(
				violations.map(({ id, nodes }) => `${place}, ${colorScheme}: ${id} at ${nodes[0].html}`),
				[],
			);
		};
		for (const [hash, ready] of Object.entries(pages)) {
			await page.goto(`${server.url}#/${hash}`);
			await page.waitForSelector(ready);
			await check(hash);
		}
		await page.goto(`${server.url}#/game/${chess.id}`);
		await press(page, "More");
		await check("a dialog");
	}
});
