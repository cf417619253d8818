// axe on every kind of page, in light and in dark. With reduced motion, none of them may move.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { DESKTOP, PHONE, ROOT, startSite } from "./support.js";

const site = await startSite();
site.addRoom(readFileSync(join(ROOT, "tests/rooms/every-widget.toml"), "utf8"));

/**
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} settings
 */
async function tour(t, settings) {
  const player = await site.visit(t, settings);
  /** @type {string[]} */
  const faults = [];
  /** @param {string[]} lines Played first. */
  const inspect = async (...lines) => {
    await player.play(lines);
    if (await player.page.evaluate(() => document.getAnimations().length)) faults.push(`${player.page.url()} moves`);
    faults.push(...(await player.accessibilityFaults()));
  };
  return { player, faults, inspect };
}

test("the front, the menus and the arcade, on a desktop", async (t) => {
  const { player, faults, inspect } = await tour(t, DESKTOP);
  await inspect();
  await player.choose("signup");
  await player.fill({ id: "mina", password: "short", again: "short" });
  await inspect();
  await player.page.goto("/nowhere");
  player.errors = player.errors.filter((error) => !error.includes("404"));
  await inspect();
  await player.choose("back");
  await player.signUp("mina");
  await inspect("play");
  await player.choose("locked-in");
  await inspect(...site.walkthrough("mina"));
  for (const address of ["/shop", "/shop/rich", "/hall/locked-in", "/daily", "/profile", "/profile/statement", "/arcade"]) {
    await player.page.goto(address);
    await inspect();
  }
  for (const address of ["/shop/gear", "/bonus/bag", "/bonus"]) {
    await player.page.goto(address);
    await inspect();
  }
  await inspect("climb", "flurry", "climb", "tea");
  await player.page.goto("/arcade");
  await inspect("race");
  await inspect("bolt");
  await inspect("cards", "1,1", "1,2", "1,3");
  await inspect("leave", "bowling", "0");
  assert.deepEqual(faults, []);
});

test("a room and its puzzles, on a Korean phone", async (t) => {
  const { player, faults, inspect } = await tour(t, { ...PHONE, locale: "ko-KR" });
  await player.signUp("민아");
  await inspect("play", "every-widget", "poster");
  await inspect("safe", "hint", "11111");
  await inspect("notes");
  await player.choose("back");
  for (const lines of [["fuses"], ["shelf"], ["alarm", "012"], ["diary"], ["cupboard", "fight", "chalk"]]) await inspect("back", ...lines);
  assert.deepEqual(faults, []);
});

test("a fault would be found", async (t) => {
  const player = await site.visit(t);
  await player.page.evaluate(() => document.documentElement.removeAttribute("lang"));
  assert.match((await player.accessibilityFaults()).join(), /html-has-lang/);
});
