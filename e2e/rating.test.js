import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, play, press, see, server, visit } from "./pages.js";

test("a rating is picked, a lost game moves the person's own, and one page shows it all", async (t) => {
	const page = await visit(t, "", { viewport: { width: 360, height: 640 } });
	await page.getByLabel("Level").selectOption("600");
	await see(page, "Rated 600, beginner");
	assert.match(await page.locator('[data-game="gomoku"]').innerText(), /Level 2, beginner/);
	await page.locator('[data-game="chess"]').click();
	await see(page, "Computer, rated 600");
	const lose = async () => {
		await play(page, "e2-e4");
		await press(page, "More");
		await press(page, "Resign");
		await press(page, "Yes, resign");
	};
	await lose();
	await see(page, "Your rating is about 320.");
	await press(page, "Try rating 300");
	await see(page, "Computer, rated 300");
	await lose();
	await see(page, "Try level 1");

	await page.getByRole("link", { name: "Play", exact: true }).click();
	await page.getByRole("button", { name: "Your rating" }).click();
	await see(page, "It comes from 2 games");
	assert.equal(await page.locator(".course circle").count(), 2);
	assert.equal(await page.locator(".chart li").count(), 10);
	await assertAccessible(page);
});

test("a rating that a game cannot have is refused", async () => {
	await assert.rejects(server.post("games", { game: "gomoku", rating: 1500 }), /[Oo]nly chess/);
	await assert.rejects(server.post("games", { game: "chess", rating: 1500, level: 2 }), /not both/);
	await assert.rejects(server.post("games", { game: "chess", rating: -5 }), /200 to 2600/);
});
