// The widgets of lists and pads, in a team, where the page changes around them while they are in use.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, startSite } from "./support.js";

const site = await startSite();
site.addRoom(`format = 1
id = "lists"
title = "Lists"

[[stage]]
id = "hall"
text = "A hall."
thing = [
  { id = "primes", name = "Primes", text = "Which are prime?", hints = ["Two."], select = { right = ["two", "seven"], wrong = ["nine"] } },
  { id = "metals", name = "Metals", text = "Match them.", hints = ["Latin."], match = { pairs = [["Na", "sodium"], ["Fe", "iron"]] } },
  { id = "arrows", name = "Arrows", text = "Up, then left.", hints = ["UL"], lock = { answer = "UL", style = "directions" } },
  { id = "door", name = "Door", text = "Out.", needs = ["primes", "metals", "arrows"], exit = true },
]
`);

test("a selection, a matching and a pad are worked by touch, and outlast a live update", async (context) => {
  const code = site.run("event", "new", "lists").trim();
  site.run("event", "start", code);
  const player = await site.visit(context, PHONE);
  const page = player.page;
  await player.choose("join");
  await player.fill({ code, name: "Ann" });
  /** @type {[string, () => Promise<unknown>, () => Promise<unknown>][]} */
  const puzzles = [
    ["primes", () => page.getByLabel("two").check(), () => page.getByLabel("seven").check()],
    ["metals", () => pair("Na", "sodium"), () => pair("Fe", "iron")],
    ["arrows", () => page.click('.pad [value="U"]'), () => page.click('.pad [value="L"]')],
  ];
  /**
   * @param {string} prompt
   * @param {string} partner
   */
  async function pair(prompt, partner) {
    const menu = page.locator(`.matching li:has(span:text-is("${prompt}")) select`);
    await menu.selectOption(await menu.locator("option", { hasText: partner }).getAttribute("value"));
  }
  for (const [thing, begin, finish] of puzzles) {
    await player.choose(thing);
    await begin();
    site.run("event", "say", code, `About ${thing}`);
    await page.getByText(`About ${thing}`).waitFor();
    await finish();
    assert.deepEqual(await player.accessibilityFaults(), []);
    await player.submit();
    await player.shows("That is it!");
  }
});
