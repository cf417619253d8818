// The room editor's script: saving and checking as one types.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, startSite } from "./support.js";

const site = await startSite();
const ROOM = `format = 1
id = "attic"
title = "The attic"

[[stage]]
id = "top"
text = "Dusty."

[[stage.thing]]
id = "hatch"
name = "A hatch"
text = "Say the word."
lock = { answer = "sesame" }
hints = ["It is {answer}."]
exit = true
`;

/**
 * A new host, at the editor's first page.
 * @param {import("node:test").TestContext} t
 * @param {string} id
 * @param {import("playwright-core").BrowserContextOptions} [settings]
 */
async function host(t, id, settings = DESKTOP) {
  const player = await site.visit(t, settings);
  await player.signUp(id);
  site.run("admin", "host", id);
  await player.page.goto("/desk");
  await player.press('a[href="/desk/drafts"]');
  /**
   * @param {string} name
   * @param {string} text
   */
  const upload = (name, text) =>
    player.turnPage(() => player.page.setInputFiles("[name=file]", { name, mimeType: "text/plain", buffer: Buffer.from(text) }));
  return { player, page: player.page, upload };
}

test("a sheet is a running event after four taps", async (t) => {
  const { player, upload } = await host(t, "mina", PHONE);
  const rows = Array.from({ length: 10 }, (_, index) => `Which word is number ${index}?,word${index}\n`);
  await upload("Week 3.csv", `question,answer\n${rows.join("")}`);
  for (const button of ["[value=event]", "[value=create]", "#start"]) await player.press(button);
  await player.shows("Week 3");
  assert.equal(await player.page.locator("#pause").count(), 1);
});

test("a grid is checked row by row, grows, and keeps a syllable that is being composed", async (t) => {
  const { player, page } = await host(t, "joon");
  await player.press("[value=grid]");
  await page.fill("#question-3", "Capital of Korea?");
  await page.locator("#remark-3", { hasText: "It has no answer." }).waitFor();
  assert.equal(await page.locator(".question-row").count(), 4);
  await page.focus("#answer-3");
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.insertText", { text: "서" });
  await keyboard.send("Input.imeSetComposition", { text: "우", selectionStart: 1, selectionEnd: 1 });
  await page.locator("#verdict", { hasText: "Ready: 1 question" }).waitFor();
  await keyboard.send("Input.insertText", { text: "울" });
  assert.equal(await page.inputValue("#answer-3"), "서울");
});

test("what was typed outlasts a reload, even before it could be sent", async (t) => {
  const { player, page } = await host(t, "sora");
  await player.press("[value=grid]");
  await page.fill("#question-3", "First?");
  await page.locator("#saving", { hasText: "Saved" }).waitFor();
  await page.fill("#question-4", "Second?");
  await page.reload();
  await page.locator("#saving", { hasText: "Saved" }).waitFor();
  await page.reload();
  assert.deepEqual([await page.inputValue("#question-1"), await page.inputValue("#question-2")], ["First?", "Second?"]);
});

test("a text's problem appears beside its line, and goes once it is mended", async (t) => {
  const { page, upload } = await host(t, "haru");
  await upload("attic.toml", ROOM);
  await page.fill("#text", `# ${"a long line ".repeat(40)}\n${ROOM.replace("hints", "hnits")}`);
  await page.locator(".lines > :nth-child(15) aside", { hasText: 'Did you mean "hints"?' }).waitFor();
  assert.ok(await page.locator("#text").evaluate((field) => field.scrollHeight <= field.clientHeight + 1));
  await page.getByRole("link", { name: "Line 15" }).click();
  await page.keyboard.press("Shift+Home");
  await page.keyboard.type('hints = ["Sesame."]');
  await page.locator("#verdict .good").waitFor();
  assert.equal(await page.locator(".faulty").count(), 0);
});

test("a picture that is too big is refused before it is sent", async (t) => {
  const { player, page } = await host(t, "yuna");
  await player.press("[value=science]");
  await page.setInputFiles("[name=pictures]", { name: "huge.png", mimeType: "image/png", buffer: Buffer.alloc(17 << 20) });
  await page.getByRole("alert").filter({ hasText: "16 MiB" }).waitFor();
  await player.press("[value=check]");
  assert.equal(await page.locator(".gallery img").count(), 2);
});

test("axe finds nothing on the editor's pages", async (t) => {
  for (const [id, settings] of Object.entries({ wide: DESKTOP, narrow: { ...PHONE, locale: "ko" } })) {
    const { player, page, upload } = await host(t, id, settings);
    const inspect = async () => {
      // Axe takes a button that is half scrolled under the toolbar for a small one.
      await page.evaluate(() => scrollTo(0, 0));
      return player.accessibilityFaults();
    };
    const faults = await inspect();
    await upload("quiz.csv", "question,answer\nCapital of Peru?,Lima\nDiscuss.,\n");
    faults.push(...(await inspect()));
    await page.fill("#question-2", "No answer?");
    await page.locator("#remark-2 .bad").waitFor();
    faults.push(...(await inspect()));
    await player.press("[value=remove-2]");
    const picture = { name: "peru.svg", mimeType: "image/svg+xml", buffer: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>') };
    await player.turnPage(() => page.setInputFiles("[name=pictures]", picture));
    await page.selectOption("#picture-1", "peru.svg");
    await page.fill("#alt-1", "A map of Peru");
    faults.push(...(await inspect()));
    await player.press("[value=try]");
    faults.push(...(await inspect()));
    await page.goto("/desk/drafts");
    await upload("attic.toml", ROOM.replace("hints", "hnits"));
    assert.deepEqual([...faults, ...(await inspect())], []);
  }
});

test("a new trial starts without the last one's typing", async (t) => {
  const { player, page, upload } = await host(t, "retrier");
  await upload("attic.toml", ROOM);
  const editor = page.url();
  for (const typed of ["half an answer", "another"]) {
    await page.goto(editor);
    await player.press("[value=try]");
    await player.choose("hatch");
    assert.equal(await player.answer.inputValue(), "");
    await player.answer.fill(typed);
  }
});
