import assert from "node:assert/strict";
import { test } from "node:test";
import { cell } from "./harness.js";
import { beforeTheReply, begin, holds, play, plies, press, see, server, visit } from "./pages.js";

const phone = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 800 } };

async function centre(locator) {
	const { x, y, width, height } = await locator.boundingBox();
	return [x + width / 2, y + height / 2];
}

/** Stops the clock that dates events, so that two presses are one double click however slow the machine is. */
const freezeEventTimes = (page) => page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { get: () => 1 }) && undefined);

async function slowDoubleClick(page, locator, between) {
	await freezeEventTimes(page);
	await page.mouse.click(...(await centre(locator)));
	await between();
	await page.mouse.down({ clickCount: 2 });
	await page.mouse.up({ clickCount: 2 });
}

test("a tap that opens the promotion dialog chooses nothing", async (t) => {
	for (const file of "bcdefg") {
		const rank = `${"abcdefgh".indexOf(file)}p${7 - "abcdefgh".indexOf(file)}`;
		const page = await begin(t, { game: "chess", side: "both", position: `k7/8/8/7K/8/8/${rank}/8 b` }, phone);
		await cell(page, `${file}2`).tap();
		await cell(page, `${file}1`).tap();
		await press(page, "black knight");
		await holds(page, `${file}1`, "black knight");
	}
});

test("a double click on a card places no stone, and one on Import leaves the report", async (t) => {
	const page = await visit(t, "");
	await slowDoubleClick(page, page.locator('[data-game="gomoku"]'), () => page.waitForSelector(".cells .open"));
	await play(page, "a1");
	assert.equal(await page.locator(".moves button").first().textContent(), "a1");

	await page.goto(`${server.url}#/games`);
	await press(page, "Import games");
	await page.getByLabel("Paste PGN").fill("1. e4 *\n\n1. d4 *");
	await slowDoubleClick(page, page.getByRole("button", { name: "Import", exact: true }), () => see(page, "2 games imported"));
	assert.ok(await page.getByText("2 games imported").isVisible());
});

test("clicking the king and then the rook castles", async (t) => {
	const page = await begin(t, { game: "chess", side: "both", position: "r3k2r/8/8/8/8/8/8/R3K2R w KQkq" });
	await play(page, "e1-h1 e8-a8");
	assert.deepEqual(await page.locator(".moves button").allTextContents(), ["O-O", "O-O-O"]);
});

test("every gesture also makes a premove", async (t) => {
	const clicks = (from, to) => async (page) => {
		await cell(page, from).click();
		await cell(page, to).click();
	};
	const promote = async (page) => {
		await clicks("b7", "b8")(page);
		await press(page, "white rook");
	};
	const type = async (page) => {
		await page.getByLabel("Type a move").fill("b8=b");
		await page.keyboard.press("Enter");
		await see(page, "Premove: b8=b");
	};
	const position = "8/1P6/8/3k4/8/8/P7/4K2R w K";
	for (const [gesture, wanted] of [
		[clicks("e1", "g1"), "O-O"],
		[clicks("e1", "h1"), "O-O"],
		[(page) => cell(page, "e1").dragTo(cell(page, "h1")), "O-O"],
		[promote, "b8=R"],
		[type, "b8=B"],
	]) {
		const page = await begin(t, { game: "chess", position });
		await beforeTheReply(page, async () => {
			await play(page, "a2-a3");
			await gesture(page);
		});
		await page.locator(".moves .side0").nth(1).waitFor();
		assert.equal((await page.locator(".moves .side0").nth(1).textContent()).replace("+", ""), wanted);
	}
});

test("a recapture can be set by clicks", async (t) => {
	// The check leaves Black only Rxe8.
	const page = await begin(t, { game: "chess", position: "r5k1/5ppp/8/8/8/8/4R3/4R1K1 w" });
	await beforeTheReply(page, async () => {
		await play(page, "e2-e8");
		await cell(page, "e1").click();
		await cell(page, "e8").click();
	});
	await see(page, "You win: checkmate.");
});

test("the focus stays in the move list when a reply arrives", async (t) => {
	const page = await begin(t, { game: "chess" });
	await beforeTheReply(page, async () => {
		await play(page, "e2-e4");
		await page.locator(".moves button").focus();
	});
	await plies(page, 2);
	assert.equal(await page.locator(".moves :focus").count(), 1);
});

test("a double click places one stone without a complaint, and takes back only a resignation", async (t) => {
	const page = await begin(t, { game: "gomoku", side: "both" });
	await slowDoubleClick(page, cell(page, "h8"), () => plies(page, 1));
	await server.post(`games/${page.url().split("/").at(-1)}/resign`);
	await see(page, "resignation");
	assert.equal(await page.getByText("already taken").count(), 0);
	await slowDoubleClick(page, page.getByRole("button", { name: "Undo" }), () => see(page, "White to move"));
	await play(page, "a1");
	await plies(page, 2);
});
