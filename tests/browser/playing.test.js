// The main job, on each kind of device and with each way of driving it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PASSWORD, PHONE, startSite } from "./support.js";

const site = await startSite();

const DEVICES = [
  { id: "phone", settings: { ...PHONE, locale: "ko-KR" }, escaped: "탈출했습니다!" },
  { id: "desktop", settings: DESKTOP, escaped: "You are out!" },
  { id: "scriptless", settings: { ...DESKTOP, javaScriptEnabled: false }, escaped: "You are out!" },
];

for (const { id, settings, escaped } of DEVICES) {
  test(`a newcomer escapes and shops: ${id}`, async (t) => {
    const player = await site.visit(t, settings);
    assert.equal(await player.page.evaluate("isSecureContext"), false);
    await player.signUp(id);
    await player.choose("play", "locked-in");
    for (const line of site.walkthrough(id)) {
      await player.play([line]);
      const width = await player.page.evaluate(() => document.documentElement.scrollWidth);
      assert.ok(width <= settings.viewport.width, `${width} pixels wide after ${line}`);
    }
    await player.shows(escaped);
    await player.choose("shop", "rich", "yes");
    assert.match(site.run("members", "--csv"), new RegExp(`${id},rich,`));
  });
}

test("a newcomer escapes by keyboard alone, and always sees where the focus is", async (t) => {
  const player = await site.visit(t);
  const { page } = player;
  /** @param {string} selector */
  const tabTo = async (selector) => {
    for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
      assert.ok(presses < 40, `Tab never reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
    const outline = await page.locator(":focus").evaluate((element) => getComputedStyle(element).outlineStyle);
    assert.notEqual(outline, "none", selector);
  };
  const enter = () => player.turnPage(() => page.keyboard.press("Enter"));
  /** @param {string} line */
  const give = async (line) => {
    const isChoice = await player.offers(line);
    await tabTo(isChoice ? `[data-choice="${line}"]` : '[name="answer"]');
    if (!isChoice) await page.keyboard.type(line);
    await enter();
  };
  await give("signup");
  for (const [name, value] of Object.entries({ id: "keys", password: PASSWORD, again: PASSWORD })) {
    await tabTo(`[name="${name}"]`);
    await page.keyboard.type(value);
  }
  await enter();
  await give("play");
  await give("locked-in");
  for (const line of site.walkthrough("keys")) await give(line);
  await player.shows("You are out!");
});

test("a double click, a reload and Back each pay once", async (t) => {
  const player = await site.visit(t);
  await player.signUp("twice");
  await player.choose("play", "locked-in", "doors");
  await player.turnPage(() => player.page.locator('[data-choice="golden"]').dblclick());
  await player.page.reload();
  await player.shows("+50,000");
  await player.page.goBack();
  await player.shows("50,000 won");
  assert.match(site.run("members", "--csv"), /twice,[^,]+,50000,/);
});

test("a move in a room loads no page, and the browser sends it itself if the script cannot", async (t) => {
  const player = await site.visit(t);
  const { page } = player;
  await player.signUp("inplace");
  await player.choose("play", "locked-in");
  await page.evaluate("window.isSamePage = true");
  await player.choose("cat");
  assert.deepEqual(await page.evaluate("[window.isSamePage, document.activeElement.id]"), [true, "news"]);
  await player.choose("doors");
  // The move arrives, and its answer is lost.
  await page.evaluate("{ const send = fetch; window.fetch = (...request) => send(...request).then(() => Promise.reject(new Error())); } 0");
  await player.choose("golden");
  await player.shows("+50,000");
  assert.equal(await page.evaluate("window.isSamePage"), undefined);
  assert.match(site.run("members", "--csv"), /inplace,[^,]+,50000,/);
});

test("a new page ignores the rest of the double click that brought it, but not the next one", async (t) => {
  const player = await site.visit(t);
  await player.signUp("quick");
  await player.choose("play", "locked-in");
  await player.page.evaluate(`addEventListener("moved", () => queueMicrotask(() => {
    window.taken = [2, 1, 2].map((detail) => document.body.dispatchEvent(new MouseEvent("click", { detail, bubbles: true, cancelable: true })));
  }))`);
  await player.choose("cat");
  assert.deepEqual(await player.page.evaluate("window.taken"), [false, true, true]);
});
