// A real server and a real Chromium for the tests of one file, and a player who drives pages by their hooks.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PASSWORD = "open sesame";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const PROGRAM = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/escape-room");
// Browsers trust localhost as they trust HTTPS, so a test there would pass where a classroom fails.
const HOST = "class.test";
const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = folders.map((folder) => join(folder, "chromium")).find(existsSync);
  assert.ok(found, "chromium is not on PATH");
  return found;
}

/** Starts both, and stops them after the file's last test. */
export async function startSite() {
  const folder = mkdtempSync(join(tmpdir(), "escape-room-"));
  const options = { cwd: folder, env: { ESCAPE_ROOM_DB: join(folder, "game.db"), LANG: "C.UTF-8" } };
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`, "--no-proxy-server", "--disable-gpu", "--disable-quic"],
  });
  const flags = ["serve", "--listen", "127.0.0.1:0", "--public-url", `http://${HOST}`];
  const server = spawn(PROGRAM, flags, { ...options, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  after(async () => {
    await browser.close();
    server.kill();
    await exited;
    rmSync(folder, { recursive: true });
  });
  let printed = "";
  for await (const line of createInterface(server.stdout)) {
    printed += `${line}\n`;
    if (line.includes("/desk/key/")) break;
  }
  const port = /127\.0\.0\.1:(\d+)/.exec(printed)?.[1];
  assert.ok(port, "the server did not start");
  const baseURL = `http://${HOST}:${port}`;

  /**
   * Runs a command on the server's database, and gives its output.
   * @param {string[]} args
   */
  const run = (...args) => execFileSync(PROGRAM, args, { ...options, encoding: "utf8", stdio: "pipe" });
  return {
    run,
    deskLink: /\/desk\/key\/\w+/.exec(printed)?.[0] ?? "",
    /**
     * Plays in line mode.
     * @param {string} input
     */
    type: (input) => execFileSync(PROGRAM, { ...options, input, encoding: "utf8", stdio: "pipe" }),
    /** @param {string} id */
    walkthrough: (id) => run("admin", "walkthrough", id).trimEnd().split("\n"),
    /** @param {string} toml */
    addRoom(toml) {
      writeFileSync(join(folder, "room.toml"), toml);
      run("room", "add", "room.toml");
    },
    /**
     * A browser with no cookies. Its test fails on any script error, console error or breach of the policy.
     * @param {import("node:test").TestContext} test
     * @param {import("playwright-core").BrowserContextOptions} [settings]
     */
    async visit(test, settings = DESKTOP) {
      const context = await browser.newContext({ baseURL, locale: "en-GB", reducedMotion: "reduce", ...settings });
      const player = new Player(await context.newPage());
      test.after(async () => {
        await context.close();
        assert.deepEqual(player.errors, []);
      });
      await player.page.goto("/");
      return player;
    },
  };
}

export class Player {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    this.answer = page.locator('[name="answer"]');
    /** @type {string[]} */
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  /**
   * Does something that leads to another page, and waits for that.
   * @param {() => Promise<unknown>} action
   */
  async turnPage(action) {
    // A move in a room changes the address without loading anything.
    await Promise.all([this.page.waitForEvent("framenavigated"), action()]);
    await this.page.waitForLoadState("load");
  }

  /** @param {string} selector */
  press(selector) {
    return this.turnPage(() => this.page.locator(selector).first().click());
  }

  /** @param {string[]} keywords */
  async choose(...keywords) {
    for (const keyword of keywords) await this.press(`[data-choice="${keyword}"]`);
  }

  /** @param {Record<string, string>} fields */
  async fill(fields) {
    for (const [name, value] of Object.entries(fields)) await this.page.locator(`[name="${name}"]`).fill(value);
    await this.turnPage(() => this.page.keyboard.press("Enter"));
  }

  /** Presses the button that sends what the widgets have put in the answer. */
  submit() {
    return this.press('form:has([name="answer"]) button:not([type="button"])');
  }

  /**
   * Gives answers as line mode takes them.
   * @param {string[]} lines
   */
  async play(lines) {
    for (const line of lines) await ((await this.offers(line)) ? this.choose(line) : this.fill({ answer: line }));
  }

  /** @param {string} keyword */
  async offers(keyword) {
    return (await this.page.locator(`[data-choice="${keyword}"]`).count()) > 0;
  }

  /** @param {string} id */
  async signUp(id) {
    await this.choose("signup");
    await this.fill({ id, password: PASSWORD, again: PASSWORD });
  }

  /** @param {string | RegExp} words */
  async shows(words) {
    const text = await this.page.locator("body").innerText();
    assert.ok(typeof words === "string" ? text.includes(words) : words.test(text), `${words} is not in:\n${text}`);
  }

  /** What axe finds against WCAG A and AA on this page, in light and in dark. */
  async accessibilityFaults() {
    await this.page.evaluate(axe.source);
    const faults = [];
    for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
      await this.page.emulateMedia({ colorScheme });
      const settings = JSON.stringify({ runOnly: WCAG, resultTypes: ["violations"], preload: false });
      /** @type {import("axe-core").Result[]} */
      const violations = await this.page.evaluate(`axe.run(${settings}).then((results) => results.violations)`);
      const where = `${new URL(this.page.url()).pathname} in ${colorScheme}`;
      faults.push(...violations.map(({ id, nodes }) => `${where}: ${id} at ${nodes[0]?.target}: ${nodes[0]?.failureSummary}`));
    }
    return faults;
  }
}
