// The little of W3C WebDriver that a game needs. Playwright drives only its own patched Firefox and WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const elementKey = "element-6066-11e4-a52e-4f735466cecf";
const headers = { "Content-Type": "application/json" };
const patience = 60_000;

/** Repeats an attempt until it gives something, and fails with its last error if it never does. */
export async function until(what, attempt) {
	let cause;
	for (const end = Date.now() + patience; Date.now() < end; await sleep(50)) {
		try {
			const result = await attempt();
			if (result) return result;
		} catch (error) {
			cause = error;
		}
	}
	throw new Error(`gave up waiting for ${what}`, { cause });
}

async function freePort() {
	const probe = createServer().listen(0, "127.0.0.1");
	await once(probe, "listening");
	const { port } = probe.address();
	await once(probe.close(), "close");
	return port;
}

/** Starts a driver and its browser, which last as long as the test. */
export async function startSession(t, driver, capabilities) {
	const port = await freePort();
	const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
	let session = "";
	async function send(method, path, body) {
		const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, { method, headers, body: body && JSON.stringify(body) });
		const { value } = await response.json();
		if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
		return value;
	}
	t.after(async () => {
		try {
			if (session) await send("DELETE", "");
		} finally {
			child.kill();
		}
	});
	await until(driver, () => send("GET", "/status"));
	const opened = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
	session = `/session/${opened.sessionId}`;
	await send("POST", "/window/rect", { width: 1200, height: 900 });

	const find = (selector) => until(selector, () => send("POST", "/element", { using: "css selector", value: selector }));
	const moveTo = async (selector) => ({ type: "pointerMove", origin: await find(selector), x: 0, y: 0, duration: 50 });
	const mouse = (...actions) => send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
	const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
	return {
		version: opened.capabilities.browserVersion,
		find,
		open: (url) => send("POST", "/url", { url }),
		evaluate: (work) => send("POST", "/execute/sync", { script: `return (${work})()`, args: [] }),
		click: async (selector) => mouse(await moveTo(selector), down, up),
		drag: async (from, to) => mouse(await moveTo(from), down, await moveTo(to), up),
		type: async (selector, text) => send("POST", `/element/${(await find(selector))[elementKey]}/value`, { text }),
		screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
	};
}
