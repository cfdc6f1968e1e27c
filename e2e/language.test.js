import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, plies, server, visit } from "./pages.js";

const isIn = (page, code) => page.waitForSelector(`html[lang="${code}"] .language`);

test("a German browser plays in German, and the language that is chosen stays with the person", async (t) => {
	const { id } = await server.post("games", { game: "chess", side: "both" });
	const page = await visit(t, `game/${id}`, { locale: "de-AT", viewport: { width: 320, height: 640 } });
	await page.locator(".movebox input").fill("Sf3");
	await page.keyboard.press("Enter");
	await plies(page, 1);
	assert.equal(await page.locator(".moves button").textContent(), "Sf3");
	await assertAccessible(page);

	await page.locator("nav a").first().click();
	await isIn(page, "de");
	await page.locator(".language").click();
	await assertAccessible(page);
	await page.locator('dialog [lang="zh"]').click();
	await isIn(page, "zh");
	for (const part of ["nav", "h1", '[data-game="chess"]']) assert.match(await page.locator(part).textContent(), /\p{Script=Han}/u);
	await assertAccessible(page);
	await page.reload();
	await isIn(page, "zh");

	await page.locator(".share").click();
	await page.locator(".add-person input").fill("Ute");
	await page.keyboard.press("Enter");
	await isIn(page, "de");
});
