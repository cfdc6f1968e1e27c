import assert from "node:assert/strict";
import { test } from "node:test";
import { cell } from "./harness.js";
import { assertAccessible, holds, play, plies, press, see, server, visit } from "./pages.js";

test("two people play RIF from the start page, with its squares, choice and offers shown", async (t) => {
	const page = await visit(t, "");
	await page.getByLabel("Side").selectOption("both");
	await page.getByRole("button", { name: "A fair opening" }).click();
	await page.getByLabel("Game and rule").selectOption("Renju, RIF");
	await press(page, "Start");
	await holds(page, "h8", "empty, allowed");
	await play(page, "h8");
	await holds(page, "g7", "empty, allowed");
	assert.equal(await page.locator(".cells .allowed").count(), 8);
	await cell(page, "a1").click();
	await see(page, "Stone 2 must go in the central 3 by 3 square");
	await play(page, "h9 i9");
	await see(page, "Kagetsu (D4)");
	await page.keyboard.press("Escape");
	await assertAccessible(page);
	await press(page, "Take Black");
	await see(page, "Player 2 takes Black.");
	await play(page, "g7 j10 i8");
	await holds(page, "i8", "empty, offered");
	await play(page, "j10");
	await holds(page, "j10", "black stone");
	await press(page, "More");
	await press(page, "Number the stones");
	assert.deepEqual(await page.locator(".stone-number").allTextContents(), ["1", "2", "3", "4", "5"]);
	await press(page, "More");
	await press(page, "Pass");
	await plies(page, 9);
	await see(page, "Another one now draws the game.");
});

test("the analysis board scores the candidates, and finds a win by fours", async (t) => {
	const { id } = await server.post("games", { game: "gomoku", side: "both", moves: "e8 d8 f8 a1 g8 a3 h9 o5 h10 o7" });
	const page = await visit(t, `analyse/${id}`);
	await page.locator(".disc.best", { hasText: "W" }).waitFor();
	await press(page, "More");
	await press(page, "Find a win by fours (VCF)");
	await see(page, "Black has a win by fours (VCF), starting with h8.");
	await holds(page, "i8", "white stone");
});
