// Plays many games at once against one server, and reports how quickly it answers and how much memory it takes (on Linux).
// Meanwhile two analyses keep every core busy, and a real page times its own moves.
// usage: node e2e/load.js [GAMES] [SECONDS]
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { cell, startBrowser, startServer } from "./harness.js";

const [games = 50, seconds = 60] = process.argv.slice(2).map(Number);
const [server, browser] = [await startServer(), await startBrowser()];
const page = await browser.newPage();
const end = AbortSignal.timeout(seconds * 1000);
const times = { "A move is saved and confirmed": [], "The computer has replied": [], "A page has painted its own move": [] };
const [confirmed, replied, painted] = Object.values(times);

async function* states(id) {
	const response = await fetch(`${server.url}api/games/${id}/events`, { signal: end });
	let pending = "";
	for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
		const events = (pending + text).split("\n\n");
		pending = events.pop();
		yield* events.map((event) => JSON.parse(event.slice("data: ".length))).filter((state) => state.id);
	}
}

async function playGame(number) {
	const { id } = await server.post("games", { game: ["chess", "gomoku", "chess", "tictactoe"][number % 4], level: 1 + (number % 10) });
	let sent = 0;
	for await (const { legal, at, result } of states(id)) {
		if (result !== "none") return;
		if (legal.length === 0) continue;
		if (sent) replied.push(performance.now() - sent);
		await sleep(500 + 1000 * Math.random());
		sent = performance.now();
		await server.post(`games/${id}/move`, { move: legal[Math.floor(Math.random() * legal.length)].move, at });
		confirmed.push(performance.now() - sent);
	}
}

async function analyse() {
	await (await fetch(`${server.url}api/analysis`, { method: "POST", body: '{"game":"chess"}', signal: end })).text();
}

async function timePage() {
	await page.goto(`${server.url}#/game/${(await server.post("games", { game: "chess", side: "both" })).id}`);
	for (const [from, to] of "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6 b1d2 a7a6 c4b3 c5a7 h2h3 h7h6"
		.split(" ")
		.map((move) => move.match(/../g))) {
		await page.waitForSelector(`[data-cell="${from}"].open`);
		await cell(page, from).click();
		// From the press, as the system stamped it, to the first task after the next frame.
		await page.evaluate(() => {
			const time = (done) => (event) => requestAnimationFrame(() => setTimeout(() => done(performance.now() - event.timeStamp)));
			window.timed = new Promise((done) => addEventListener("pointerdown", time(done), { once: true }));
		});
		await cell(page, to).click();
		painted.push(await page.evaluate(() => window.timed));
	}
}

async function repeat(work) {
	try {
		while (!end.aborted) await work();
	} catch (error) {
		if (!end.aborted) throw error;
	}
}

try {
	await Promise.all([...Array.from({ length: games }, (_, number) => () => playGame(number)), analyse, analyse, timePage].map(repeat));
	for (const [name, values] of Object.entries(times)) {
		const at = (share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]?.toFixed(0);
		console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${values.length}`);
	}
	console.log(`Peak memory: ${Math.round(readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024)} MB`);
} finally {
	await Promise.all([browser.close(), server.stop()]);
}
