import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { cell } from "./harness.js";
import { holds, press, see, server, stopServer, visit } from "./pages.js";

const idOf = (page) => decodeURIComponent(new URL(page.url()).hash.split("/")[2]);
const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Waits until a game's file has some moves and notes. */
async function saved(id, want) {
	let movetext = "";
	for (let tries = 0; tries < 300 && movetext !== want; tries++) {
		if (tries > 0) await new Promise((resolve) => setTimeout(resolve, 50));
		const file = await (await fetch(`${server.url}api/games/${id}/file`)).text();
		movetext = file.split("\n\n")[1]?.replace(/\s+/g, " ").replaceAll("( ", "(").trim();
	}
	assert.equal(movetext, want);
}

/** Opens a page whose engine rests, since it would only keep the machine busy. */
async function quietly(t, hash, options) {
	const page = await visit(t, hash, options);
	await press(page, "Stop the engine");
	await see(page, "The engine is resting.");
	return page;
}

async function move(page, moves) {
	for (const [from, to] of moves.split(" ").map((text) => text.split("-"))) {
		await page.locator(`.open[data-cell="${from}"]`).click();
		await cell(page, to).click();
	}
	await page.waitForSelector(".cells .open");
}

const listed = (page, label) => page.locator(".move-tree").getByRole("button", { name: label, exact: true });

async function centre(page, name) {
	const box = await cell(page, name).boundingBox();
	return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function rightDrag(page, from, to) {
	await page.mouse.move(...Object.values(await centre(page, from)));
	await page.mouse.down({ button: "right" });
	await page.mouse.move(...Object.values(await centre(page, to)));
	await page.mouse.up({ button: "right" });
}

test("side lines outlast End, a second line, a reload and a killed server, and their edits can be undone", async (t) => {
	const page = await quietly(t, "board");
	await move(page, "e2-e4 e7-e5");
	await listed(page, "e4").click();
	await holds(page, "e7", "black pawn");
	await move(page, "c7-c5 g1-f3");
	await page.keyboard.press("End");
	await page.keyboard.press("ArrowLeft");
	await holds(page, "e7", "black pawn");
	await move(page, "e7-e6");
	await listed(page, "2. Nf3").click();
	await page.waitForURL(/1\.c7c5\.g1f3$/);
	await page.reload();
	await holds(page, "f3", "white knight");
	await press(page, "Make main line");
	await saved(idOf(page), "1. e4 c5 (1... e5) (1... e6) 2. Nf3 *");
	await listed(page, "1… e5").click({ button: "right" });
	await press(page, "Delete from here");
	await saved(idOf(page), "1. e4 c5 (1... e6) 2. Nf3 *");
	await page.keyboard.press("Control+z");
	await press(page, "Undo");
	await saved(idOf(page), "1. e4 e5 (1... c5 2. Nf3) (1... e6) *");
	await (await stopServer("SIGKILL"))();
	await press(page, "Delete");
	await saved(idOf(page), "1. e4 e5 (1... c5) (1... e6) *");
});

test("comments, symbols and arrows are saved as they are made, from two tabs", async (t) => {
	const { ids } = await server.post("import", "1. d4 {Old [%eval 0.2]} d5 1-0");
	const [page, other] = [await quietly(t, `analyse/${ids[0]}/1`), await quietly(t, `analyse/${ids[0]}/2`)];
	await press(page, "Comment");
	await page.getByLabel("Comment on 1. d4").fill("<i>New</i>");
	await press(page, "Interesting move");
	await rightDrag(page, "c2", "c4");
	await page.keyboard.down("Shift");
	await rightDrag(page, "d5", "d5");
	await page.keyboard.up("Shift");
	await move(other, "c2-c4");
	const notes = "1. d4 $5 {<i>New</i>} {[%eval 0.2] [%cal Gc2c4][%csl Rd5]}";
	await saved(ids[0], `${notes} 1... d5 (1... d5 2. c4) 1-0`);
	await press(other, "Comment");
	await other.keyboard.type("Left at once");
	await other.getByRole("link", { name: "Learn", exact: true }).evaluate((link) => link.click());
	await saved(ids[0], `${notes} 1... d5 (1... d5 2. c4 {Left at once}) 1-0`);
	await page.getByLabel("Comment on 1. d4").fill("Reloaded at once");
	await page.reload();
	await saved(ids[0], `${notes.replace("<i>New</i>", "Reloaded at once")} 1... d5 (1... d5 2. c4 {Left at once}) 1-0`);
});

test("a finger draws on a gomoku board without placing a stone", async (t) => {
	const page = await quietly(t, "board/gomoku", phone);
	await press(page, "Draw");
	await press(page, "blue");
	const touch = await page.context().newCDPSession(page);
	for (const [type, name] of [["touchStart", "h8"], ["touchMove", "j8"], ["touchMove", "l8"], ["touchEnd"]]) {
		await touch.send("Input.dispatchTouchEvent", { type, touchPoints: name ? [await centre(page, name)] : [] });
	}
	await page.waitForURL(/analyse/);
	await cell(page, "c3").tap();
	await saved(idOf(page), "{[%cal Bh8l8][%csl Bc3]} *");
	assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("a position is set up, refused with its reason, analysed and played on", async (t) => {
	const page = await visit(t, "setup/chess");
	await press(page, "Clear");
	await cell(page, "a6").click();
	await see(page, "Black has no king");
	await page.reload();
	await page.getByRole("button", { name: "Black king" }).dragTo(cell(page, "a8"));
	await press(page, "White queen");
	await cell(page, "h1").click();
	await see(page, "Black is in check from the queen on h1, but it is White's turn");
	await cell(page, "h1").dragTo(cell(page, "h7"));
	await page.locator('[aria-disabled="false"].primary').click();
	await see(page, "White wins in 1");
	assert.equal(await page.getByRole("meter").getAttribute("aria-valuenow"), "100");
	await page.getByLabel("Lines to show").selectOption("5");
	await page.locator(".lines button").nth(4).waitFor();
	await page.getByLabel("Lines to show").selectOption("3");
	await press(page, "More");
	await press(page, "Play on from here");
	await page.getByLabel("The computer's level").selectOption("10");
	await page.getByLabel("You play").selectOption("second");
	await press(page, "Play");
	await see(page, "The computer wins: checkmate.");
});

test("the explorer opens a pasted game at the position, and a FEN opens a board", async (t) => {
	const page = await quietly(t, "board");
	await press(page, "Paste a game");
	await page.getByLabel("PGN, SGF").fill('[White "Ann"]\n[Black "Bob"]\n\n1. b3 b6 2. Bb2 {Mirror} Bb7 0-1');
	await press(page, "Open");
	await see(page, "Mirror");
	await page.goto(`${server.url}#/board/chess/${encodeURIComponent("rnbqkbnr/p1pppppp/1p6/8/8/1P6/P1PPPPPP/RNBQKBNR w KQkq - 0 2")}`);
	await page.waitForURL(/analyse\/\d/);
	await press(page, "Explorer");
	await page.getByRole("button", { name: /^Bb2 1 game: White won 0, drawn 0, Black won 1/ }).waitFor();
	await page.getByRole("link", { name: "Ann v Bob" }).click();
	await page.locator('.move-tree [aria-current="step"]', { hasText: "b6" }).waitFor();
});

test("live analysis stops while its tab is hidden", async (t) => {
	const page = await visit(t, "board");
	await page.waitForSelector(".lines button");
	const hide = (value) =>
		page.evaluate((value) => {
			Object.defineProperty(document, "hidden", { value, configurable: true });
			document.dispatchEvent(new Event("visibilitychange"));
		}, value);
	const isAnalysis = (request) => request.url().endsWith("/api/analysis");
	await Promise.all([page.waitForEvent("requestfailed", isAnalysis), hide(true)]);
	await Promise.all([page.waitForRequest(isAnalysis), hide(false)]);
});

test("axe finds nothing on the analysis board or in the editor", async (t) => {
	const { ids } = await server.post("import", `[PlywoodGame "tictactoe"] 1. b2 {Centre} b1 (1... a1 $1 2. c3 (2. a3)) 2. a1 1-0`);
	for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", ...phone }]) {
		const page = await visit(t, `explore/${ids[0]}/1`, options);
		await page.evaluate(axe.source);
		const check = async (ready) => {
			await page.waitForSelector(ready);
			const { violations } = await page.evaluate(() => window.axe.run());
			assert.deepEqual(
				violations.map(({ id, nodes }) => `${ready}, ${options.colorScheme}: ${id} at ${nodes[0].html}`),
				[],
			);
		};
		await press(page, "Comment");
		await check(".explorer button");
		await press(page, "Draw");
		await press(page, "Lines");
		await listed(page, "2. a3").click();
		await check(".side-line");
		for (const [hash, ready] of Object.entries({ "board/tictactoe": ".beginnings", "setup/chess": ".rights input" })) {
			await page.goto(`${server.url}#/${hash}`);
			await check(ready);
		}
	}
});
