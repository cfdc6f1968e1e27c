// What the browser tests share: one Chromium and one server for each file, and the steps that a person takes.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import axe from "axe-core";
import { cell, startBrowser, startServer } from "./harness.js";

let browser;
export let server;
before(async () => {
	[browser, server] = [await startBrowser(), await startServer()];
});
after(() => Promise.all([browser.close(), server.stop()]));

/** Opens a page that fails the test on a script error or a breach of the content policy. */
export async function visit(t, hash, options = {}) {
	const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
	const faults = [];
	page.on("pageerror", (error) => faults.push(error.message));
	page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
	t.after(async () => {
		await page.close();
		assert.deepEqual(faults, []);
	});
	await page.addInitScript(gateEvents);
	await page.goto(`${server.url}#/${hash}`);
	return page;
}

/** Runs in the page, and makes a game's events wait for window.gate. */
function gateEvents() {
	const direct = window.fetch;
	window.fetch = async (path, init) => {
		const response = await direct(path, init);
		const transform = async (chunk, stream) => stream.enqueue(await Promise.resolve(window.gate?.promise).then(() => chunk));
		return path.endsWith("/events") ? new Response(response.body.pipeThrough(new TransformStream({ transform })), response) : response;
	};
}

/** Keeps the computer's reply from the page until the steps are done, however slow the machine is. */
export async function beforeTheReply(page, steps) {
	await page.evaluate(() => {
		window.gate = Promise.withResolvers();
	});
	await steps();
	await page.evaluate(() => window.gate.resolve());
}

export async function begin(t, game, options) {
	const page = await visit(t, `game/${(await server.post("games", game)).id}`, options);
	await page.waitForSelector(".cells");
	return page;
}

export const see = (page, text) => page.getByText(text).first().waitFor();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const holds = (page, name, piece) => page.locator(`[aria-label^="${name}, ${piece}"]`).waitFor();
export const plies = (page, count) => page.waitForFunction((n) => document.querySelectorAll(".moves button").length === n, count);

export async function play(page, moves, touch = "click") {
	for (const move of moves.split(" ")) {
		const before = await page.locator(".moves button").count();
		for (const name of move.split("-")) await cell(page, name)[touch]();
		await page.locator(".moves button").nth(before).waitFor();
	}
}

/** @param {import("playwright-core").Page} page in which axe must find nothing, and nothing may be too wide */
export async function assertAccessible(page) {
	await page.evaluate(axe.source);
	const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
	assert.deepEqual(
		violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`),
		[],
	);
	assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0);
}

/** Stops the server, and returns a function that starts it again on the same folder and port. */
export async function stopServer(signal) {
	await server.stop(signal);
	return async () => {
		server = await server.again();
	};
}

export async function replaceServer(options) {
	await server.stop();
	server = await startServer(options);
}
