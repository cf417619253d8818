// The daily result, copied over plain HTTP, where there is no clipboard API.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, startSite } from "./support.js";

const site = await startSite();

const DEVICES = [
  { id: "phone", settings: { ...PHONE, locale: "ko-KR" }, hasScript: true },
  { id: "scriptless", settings: { ...DESKTOP, javaScriptEnabled: false }, hasScript: false },
];

for (const { id, settings, hasScript } of DEVICES) {
  test(`the daily result is copied whole: ${id}`, async (t) => {
    const player = await site.visit(t, settings);
    const { page } = player;
    await player.signUp(id);
    await player.choose("daily", "daily");
    await player.play(site.walkthrough(id));
    const result = await page.locator(".share pre").innerText();
    assert.match(result, /\d{4}-\d\d-\d\d.*\n○( ○)+\n/);

    await page.goto("/daily");
    assert.equal(await page.evaluate("navigator.clipboard"), undefined);
    assert.equal(await page.locator(".share button").isVisible(), hasScript);
    await page.locator(hasScript ? ".share button" : ".share pre").click();
    if (hasScript) assert.deepEqual(await player.accessibilityFaults(), []);
    else await page.keyboard.press("ControlOrMeta+C");

    const chat = await page.context().newPage();
    await chat.setContent("<textarea></textarea>");
    await chat.locator("textarea").press("ControlOrMeta+V");
    assert.equal((await chat.locator("textarea").inputValue()).trim(), result);
  });
}
