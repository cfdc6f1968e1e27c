// Starts Plywood and a real Chromium. PLYWOOD names a binary to use in place of a fresh build, and CHROMIUM the browser.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

const scratch = mkdtempSync(join(tmpdir(), "plywood-e2e-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const binary = process.env.PLYWOOD ?? join(scratch, "plywood");
if (!process.env.PLYWOOD) execFileSync("go", ["build", "-pgo=off", "-o", binary, "."], { cwd: new URL("..", import.meta.url) });

export async function startServer({ home = mkdtempSync(join(scratch, "home-")), address = "127.0.0.1:0" } = {}) {
	const child = spawn(binary, ["web", "--no-open", "--addr", address], {
		env: { ...process.env, PLYWOOD_HOME: home },
		stdio: ["ignore", "pipe", "ignore"],
	});
	const ended = once(child, "exit");
	const url = String((await once(child.stdout, "data"))[0]).trim();
	return {
		url,
		home,
		pid: child.pid,
		again: () => startServer({ home, address: new URL(url).host }),
		async stop(signal = "SIGTERM") {
			child.kill(signal);
			await ended;
		},
		async post(path, body = {}) {
			const response = await fetch(`${url}api/${path}`, { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) });
			const answer = await response.json();
			if (!response.ok) throw new Error(answer.error);
			return answer;
		},
	};
}

export function startBrowser() {
	return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-gpu"] });
}

export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
