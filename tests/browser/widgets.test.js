// Each widget, worked as a player would work it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { DESKTOP, PHONE, ROOT, startSite } from "./support.js";

const site = await startSite();
site.addRoom(readFileSync(join(ROOT, "tests/rooms/every-widget.toml"), "utf8"));
let members = 0;

/**
 * A new member, after these choices.
 * @param {import("node:test").TestContext} t
 * @param {string[]} keywords
 * @param {import("playwright-core").BrowserContextOptions} [settings]
 */
async function arrive(t, keywords, settings) {
  const [player, id] = [await site.visit(t, settings), `player${++members}`];
  await player.signUp(id);
  await player.choose(...keywords);
  return { player, page: player.page, id };
}

/**
 * @param {import("node:test").TestContext} t
 * @param {string} thing
 * @param {import("playwright-core").BrowserContextOptions} [settings]
 */
async function atPuzzle(t, thing, settings) {
  const { player, page, id } = await arrive(t, ["play", "every-widget", thing], settings);
  const lines = site.walkthrough(id);
  const assertSolved = async () => {
    assert.ok(await player.offers("poster"));
    assert.ok(!site.walkthrough(id).includes(thing));
  };
  return { player, page, solution: lines[lines.indexOf(thing) + 1] ?? "", assertSolved };
}

test("the keypad types, erases and stops at the lock's length", async (t) => {
  const { player, page, assertSolved } = await atPuzzle(t, "safe", PHONE);
  for (const key of [..."738", "Erase", ..."9145"]) await page.getByRole("button", { name: key, exact: true }).tap();
  assert.equal(await player.answer.inputValue(), "73914");
  await player.submit();
  await assertSolved();
});

test("lights are tapped", async (t) => {
  const { player, solution, assertSolved } = await atPuzzle(t, "fuses", PHONE);
  for (const number of solution.split(/\D+/)) await player.press(`[name="press"][value="${number}"]`);
  await assertSolved();
});

test("an order is made with buttons, which keep the focus, and outlasts a reload", async (t) => {
  const { player, page, solution, assertSolved } = await atPuzzle(t, "shelf");
  for (const label of solution.split(" ").reverse()) {
    await page.locator(`[data-label="${label}"] [data-move="-1"]`).focus();
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Enter");
  }
  await page.reload();
  assert.equal(await player.answer.inputValue(), solution);
  await player.submit();
  await assertSolved();
});

test("an order is made by dragging", async (t) => {
  const { player, page, solution, assertSolved } = await atPuzzle(t, "shelf");
  await page.locator("[data-order]").scrollIntoViewIfNeeded();
  for (const label of solution.split(" ").reverse()) {
    const top = await page.locator("[data-label]").first().boundingBox();
    assert.ok(top);
    await page.locator(`[data-label="${label}"] b`).hover();
    await page.mouse.down();
    await page.mouse.move(top.x + 30, top.y + 5, { steps: 6 });
    await page.mouse.up();
  }
  assert.equal(await player.answer.inputValue(), solution);
  await player.submit();
  await assertSolved();
});

test("an order is dragged with a finger, and let go when it lifts", async (t) => {
  const { player, page } = await atPuzzle(t, "shelf", PHONE);
  await page.locator("[data-order]").scrollIntoViewIfNeeded();
  const [first, second, ...rest] = (await player.answer.inputValue()).split(" ");
  const [from, to] = await Promise.all([second, first].map((label) => page.locator(`[data-label="${label}"] b`).boundingBox()));
  assert.ok(from && to);
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: from.x + 5, y: from.y + 5 }] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: to.x + 5, y: to.y + 5 }] });
  await page.locator("[data-order] .held:first-child").waitFor();
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.locator("[data-order] .held").waitFor({ state: "detached" });
  assert.equal(await player.answer.inputValue(), [second, first, ...rest].join(" "));
});

test("the codebreaker keeps its guesses and clears its field", async (t) => {
  const { player, page, solution, assertSolved } = await atPuzzle(t, "alarm");
  const [first, second, third] = solution;
  await player.fill({ answer: `${second}${third}${first}` });
  assert.equal(await player.answer.inputValue(), "");
  await player.fill({ answer: `${first}${third}${second}` });
  const counts = await Promise.all([".guesses li", ".guesses .strike", ".guesses .ball"].map((part) => page.locator(part).count()));
  assert.deepEqual(counts, [2, 1, 5]);
  await player.fill({ answer: solution });
  await assertSolved();
});

test("a battle's bar follows the hits", async (t) => {
  const { player, page } = await arrive(t, ["play", "every-widget", "cupboard", "fight"]);
  const health = () => page.getByRole("progressbar", { name: "Bones" }).getAttribute("value");
  assert.equal(await health(), "60");
  await player.choose("chalk");
  assert.equal(await health(), "50");
  await player.shows("-10");
});

test("Korean is typed through an input method, and no syllable is doubled", async (t) => {
  const { player, page, assertSolved } = await atPuzzle(t, "parrot");
  const keyboard = await page.context().newCDPSession(page);
  /** @param {string[]} steps */
  const compose = async (...steps) => {
    for (const text of steps) await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  };
  /** @param {string} text */
  const commit = (text) => keyboard.send("Input.insertText", { text });
  /** @type {(string | null)[]} */
  const sent = [];
  page.on("request", (request) => request.method() === "POST" && sent.push(new URLSearchParams(request.postData() ?? "").get("answer")));
  await player.answer.focus();
  await compose("ㄱ", "개", "갠");
  await commit("개");
  await compose("나", "날");
  await commit("나");
  await compose("리");
  // Enter arrives twice: once to end the composition, and once as itself.
  await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 });
  await commit("리");
  await player.turnPage(() => page.keyboard.press("Enter"));
  assert.deepEqual(sent, ["개나리"]);
  await assertSolved();
});

test("a dropped network keeps the typed answer, whether or not the browser knows of it", async (t) => {
  const { player, page, assertSolved } = await atPuzzle(t, "safe");
  const address = page.url();
  await player.answer.fill("73914");
  await page.context().setOffline(true);
  await page.waitForFunction(() => !navigator.onLine);
  await page.keyboard.press("Enter");
  await player.shows("cannot be reached just now");
  await page.context().setOffline(false);
  await page.waitForFunction(() => navigator.onLine);

  // For the script, and then for the browser itself.
  await page.route("**/run/**", (route) => route.abort("connectionreset"), { times: 2 });
  await player.turnPage(() => page.keyboard.press("Enter"));
  player.errors = player.errors.filter((error) => !error.includes("ERR_CONNECTION_RESET"));
  await page.goto(address);
  assert.equal(await player.answer.inputValue(), "73914");
  await player.submit();
  await assertSolved();
});

test("cards turn over, and the focus stays among them", async (t) => {
  const { player, page } = await arrive(t, ["arcade", "cards"]);
  await player.press('[name="press"]');
  assert.equal(await page.locator("[data-face]:visible").count(), 1);
  await player.turnPage(() => page.keyboard.press("Enter"));
  assert.equal(await page.locator("[data-face]").count(), 2);
});

test("the bowling controls aim the ball, and the scoresheet records it", async (t) => {
  const { player, page } = await arrive(t, ["arcade", "bowling"], PHONE);
  await page.getByRole("slider").fill("-3");
  await page.locator('[name="power"][value="hard"]').check();
  assert.equal(await player.answer.inputValue(), "-3 hard");
  await player.submit();
  await player.shows("Aimed -3");
  assert.match(await page.locator(".sheet .marks").first().innerText(), /[\dX-]/);
  assert.equal(await player.answer.inputValue(), "-3 hard");
});

test("cars race, unless motion is reduced, and then the result stands at once", async (t) => {
  const { page } = await arrive(t, ["arcade", "race", "bolt"], { ...DESKTOP, reducedMotion: "no-preference" });
  const lane = page.locator(".track .winner svg").first();
  /** @param {number} seconds */
  const placeAt = (seconds) =>
    lane.evaluate((svg, time) => {
      if (svg instanceof SVGSVGElement) svg.setCurrentTime(time);
      return svg.querySelector(".moving")?.getBoundingClientRect().x ?? NaN;
    }, seconds);
  assert.ok((await placeAt(0)) + 50 < (await placeAt(60)));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  assert.equal(await page.locator(".moving:visible").count(), 0);
  assert.equal(await page.locator(".still:visible").count(), 5);
});
