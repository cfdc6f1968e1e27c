import assert from "node:assert/strict";
import { test } from "node:test";
import { cell } from "./harness.js";
import { assertAccessible, holds, play, press, see, server, visit } from "./pages.js";

const tablet = { viewport: { width: 820, height: 1100 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };

/** Runs in the page, and cuts the pauses between moves short. */
function hurry() {
	const wait = window.setTimeout;
	window.setTimeout = (then, delay) => wait(then, Math.min(delay, 5));
}

/** Taps the moves that the hints name, and returns the last answer. */
async function tapThrough(page, practice) {
	// Two quick taps on one spot, with a new step between them, would be taken for a double click.
	const aside = practice.round.at % 2 ? 0.2 : 0.8;
	while (!practice.round.done) {
		const { about, legal } = practice.exercise;
		const hint = await server.post("practice", { round: practice.round, action: "hint" });
		const move = legal.find(({ label }) => hint.text.startsWith(`Hint: ${label} `) || hint.text === `Hint: ${label}.`);
		const answer = page.waitForResponse((response) => response.request().postDataJSON()?.action === "move");
		await page.locator(".cells .open").first().waitFor({ state: "attached" });
		const box = await page.locator(".cells").boundingBox();
		for (const at of move.cells) {
			const seen = practice.exercise.flipped ? about.columns.length * about.rows.length - 1 - at : at;
			const [x, y] = [(seen % about.columns.length) + aside, Math.floor(seen / about.columns.length) + 0.5];
			await page.touchscreen.tap(box.x + (x * box.width) / about.columns.length, box.y + (y * box.height) / about.rows.length);
		}
		if (move.becomes) await press(page, about.pieces[move.becomes]);
		practice = await (await answer).json();
		assert.ok(!practice.takenBack, `${practice.title}: ${practice.text}`);
	}
	return practice;
}

test("every lesson is played to its end by touch, from the start page on", async (t) => {
	const page = await visit(t, "", tablet);
	await page.evaluate(hurry);
	const opened = () =>
		page.waitForResponse((response) => response.url().endsWith("/practice") && response.request().postDataJSON().action !== "move");
	let [next, lessons] = [opened(), 0];
	await page.getByRole("link", { name: "New to chess? Start here" }).tap();
	for (let practice = await (await next).json(); practice.exercise; practice = await (await next).json()) {
		await page.getByRole("img", { name: practice.place }).waitFor();
		await page.getByRole("heading", { name: practice.title }).waitFor();
		next = opened();
		const { finished, goesOn } = await tapThrough(page, practice);
		if (!goesOn) await page.getByRole("button", { name: finished ? "Next lesson" : "Next", exact: true }).tap();
		lessons += finished;
	}
	await page.getByRole("link", { name: "Lessons and puzzles" }).tap();
	await page.locator(".earned").first().waitFor();
	assert.ok(lessons >= 40, `${lessons} lessons`);
	assert.deepEqual([await page.locator(".card.lesson").count(), await page.locator(".earned").count()], [lessons, lessons]);
});

test("a child who goes wrong is shown, without words", async (t) => {
	const page = await visit(t, "lesson/safety", { ...tablet, viewport: { width: 360, height: 640 } });
	const tap = async (move) => {
		await page.locator(".cells .open").waitFor();
		for (const name of move.split("-")) await cell(page, name).tap();
	};
	await page.locator(".hand").waitFor();
	await tap("a1-b2");
	await page.locator(".cross").waitFor();
	for (const _ of [1, 2]) {
		await tap("a1-a5");
		await holds(page, "a5", "black bishop");
		await holds(page, "a1", "white rook");
	}
	await page.locator(".hand").waitFor();
	assert.equal(await page.locator(".arrow").count(), 1);
	await assertAccessible(page);
});

test("a puzzle of a chosen theme is solved, and moves the rating", async (t) => {
	const page = await visit(t, "learn", tablet);
	await page.getByLabel("Theme of Chess puzzles").selectOption("Forks");
	const opened = page.waitForResponse((response) => response.url().endsWith("/practice"));
	await press(page, "Start Chess puzzles");
	const [, , moves, , themes] = (await (await opened).json()).round.puzzle.split(",");
	assert.match(themes, /fork/);
	for (const move of moves.split(" ").filter((_, ply) => ply % 2)) {
		await page.locator(".cells .open").first().waitFor();
		const answer = page.waitForResponse((response) => response.url().endsWith("/practice"));
		await page.getByLabel("Type a move").fill(move);
		await page.keyboard.press("Enter");
		await answer;
	}
	await see(page, "This puzzle is rated");
	await see(page, "Your puzzle rating is about");
});

test("a sparring game ends with its chances", async (t) => {
	const page = await visit(t, "learn");
	await page.getByLabel("Theme of Sparring").selectOption("Pins");
	await press(page, "Start Sparring");
	await see(page, "Sparring: look out for pins");
	await see(page, "Your move");
	await play(page, (await page.locator(".moves button").count()) ? "g8-f6" : "g1-f3");
	for (const name of ["More", "Resign", "Yes, resign"]) await press(page, name);
	await page.getByRole("link", { name: "See your chances" }).click();
	await see(page, "No chance of this kind");
});

test("the analysis board colours a small board's cells", async (t) => {
	const page = await visit(t, "board/tictactoe");
	await press(page, "More");
	await press(page, "Colour every cell");
	await page.locator(".value.draw").nth(8).waitFor();
	await cell(page, "a1").click();
	await page.locator(".value.loss").nth(6).waitFor();
});
