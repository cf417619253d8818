// A lesson: a host's desk, a projector, and a team of two browsers and a terminal.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, startSite } from "./support.js";

const site = await startSite();
site.run("room", "new", "my-room.toml");
site.run("room", "add", "my-room.toml");

/**
 * Waits for a page that nobody touches to show it.
 * @param {import("./support.js").Player} player
 * @param {string} words
 */
const comesTo = (player, words) => player.page.getByText(words).first().waitFor();

/**
 * @param {import("node:test").TestContext} context
 * @param {string} code
 * @param {string} name
 */
async function seated(context, code, name) {
  const player = await site.visit(context, PHONE);
  await player.choose("join");
  await player.fill({ code, name, team: "Owls" });
  return player;
}

/**
 * Loads the page afresh and waits for its stream. By way of a blank one, or the old page's stream could pass for it.
 * @param {import("./support.js").Player} player
 */
async function awaitStream({ page }) {
  const address = page.url();
  await page.goto("about:blank");
  await Promise.all([page.waitForResponse(/\/live/), page.goto(address)]);
}

test("a team of browsers and a terminal is followed live from the roster to the podium", async (context) => {
  const [host, ann] = [await site.visit(context), await site.visit(context, PHONE)];
  /** @type {string[]} */
  const faults = [];
  /** @param {import("./support.js").Player} player */
  const audit = async (player) => faults.push(...(await player.accessibilityFaults()));
  await host.page.goto(site.deskLink);
  await host.page.selectOption('[name="room"]', "my-room");
  const buffer = Buffer.from("Class 3\n\nName;Team\nAnn;Owls\n민아;Owls\nCho;Owls\nDan;Cats\n");
  await host.page.setInputFiles('[name="roster"]', { name: "class.csv", mimeType: "text/csv", buffer });
  await host.press('[value="create"]');
  await host.shows("Pupils read: 4");
  await audit(host);
  await host.press('[value="create"]');
  const code = await host.page.locator(".code").innerText();

  await ann.page.goto(`/join/${code.toLowerCase()}`);
  await audit(ann);
  await ann.page.getByLabel("Ann").check();
  await ann.press(".button.main");
  const mina = await seated(context, code, "민아");
  await comesTo(host, "Here so far: 2");
  await comesTo(ann, "With you: 민아");
  await host.press("#start");
  for (const player of [ann, mina]) await player.page.locator('[data-choice="desk"]').waitFor();

  await ann.choose("desk");
  await ann.fill({ answer: "1111" });
  await ann.answer.fill("19");
  const field = await ann.answer.elementHandle();
  await host.page.fill('[name="words"]', "Half a mess");
  site.type(`join\n${code}\nCho\nphoto\n`);
  await comesTo(ann, "Cho looked at");
  await comesTo(host, "Ann, 민아, Cho");
  assert.ok(await field?.evaluate((input) => input === document.activeElement), "the field in use was replaced");
  assert.equal(await host.page.inputValue('[name="words"]'), "Half a mess");
  await comesTo(host, "tried: 1111");
  await host.press('[value="say"]');
  await comesTo(ann, "From the host: Half a mess");
  await audit(ann);
  await audit(host);

  await host.press("#pause");
  await comesTo(ann, "The host has stopped the clock");
  await host.press("#resume");
  await ann.page.locator(".keypad:visible").waitFor();
  assert.equal(await ann.answer.inputValue(), "19");

  const board = host.page.url().split("?")[0];
  await host.page.goto(`${board}/projector`);
  await audit(host);
  await mina.page.locator('[data-choice="desk"]').waitFor();
  await mina.play(site.run("event", "walkthrough", code, "Owls").trimEnd().split("\n"));
  await comesTo(ann, "You are out!");
  await host.page.locator('.podium [data-place="1"]').getByText("Owls").waitFor();
  await audit(host);
  for (const page of ["seats", "seats/1", "marks"]) {
    await host.page.goto(`${board}/${page}`);
    await audit(host);
  }
  assert.deepEqual(faults, []);
});

test("a hidden tab holds no stream, and catches up when it is shown", async (context) => {
  const code = site.run("event", "new", "my-room", "--minutes", "9", "--team-size", "2").trim();
  const ann = await seated(context, code, "Ann");
  /** @param {boolean} value */
  const setHidden = (value) =>
    ann.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await awaitStream(ann);
  await Promise.all([ann.page.waitForEvent("requestfailed", (request) => request.url().includes("/live")), setHidden(true)]);
  site.run("event", "start", code);
  await setHidden(false);
  await ann.page.locator('[data-choice="desk"]').waitFor();
  const first = await ann.page.getByRole("timer").innerText();
  await ann.page.getByRole("timer").filter({ hasNotText: first }).waitFor();
});

test("a team's page keeps its stream through its own moves, and fetches itself only for news", async (context) => {
  const code = site.run("event", "new", "locked-in", "--team-size", "2").trim();
  site.run("event", "start", code);
  site.type(`join\n${code}\nBen\nOwls\n`);
  const ann = await seated(context, code, "Ann");
  await awaitStream(ann);
  /** @type {string[]} */
  const sent = [];
  ann.page.on("request", (request) => /\/(run|team)\b/.test(request.url()) && sent.push(request.method()));
  await ann.choose("cat", "wristband");
  site.run("event", "say", code, "Well done");
  await comesTo(ann, "From the host: Well done");
  assert.deepEqual(sent, ["POST", "POST", "GET"]);
});

test("the purse in the header follows a teammate's winnings", async (context) => {
  const code = site.run("event", "new", "locked-in", "--team-size", "2").trim();
  site.run("event", "start", code);
  const ann = await seated(context, code, "Ann");
  await ann.page.evaluate("window.isSamePage = true");
  site.type(`join\n${code}\nBen\nOwls\ndoors\ngolden\n`);
  await ann.page.locator("header .money").filter({ hasText: "50,000" }).waitFor();
  assert.ok(await ann.page.evaluate("window.isSamePage"));
});
