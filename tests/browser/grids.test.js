// A nonogram, a grille and a maze, each solved from what its page shows.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { DESKTOP, PHONE, ROOT, startSite } from "./support.js";

const site = await startSite();
site.addRoom(readFileSync(join(ROOT, "tests/rooms/squared-paper.toml"), "utf8"));

/**
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} settings
 * @param {string} id
 */
async function enter(t, settings, id) {
  const player = await site.visit(t, settings);
  await player.signUp(id);
  await player.choose("play", "squared-paper");
  const lines = site.walkthrough(id);
  /** @param {string} thing */
  const answerTo = (thing) => lines[lines.indexOf(thing) + 1] ?? "";
  return { player, page: player.page, lines, answerTo };
}

/** @param {import("./support.js").Player} player */
async function assertSound(player) {
  assert.deepEqual(await player.accessibilityFaults(), []);
  assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), player.page.viewportSize()?.width);
}

/**
 * The squares of a nonogram's empty column, which are never given: `.` empty, `#` shaded, `x` crossed out.
 * @param {import("playwright-core").Page} page
 */
function gutter(page) {
  return page.locator(".nonogram td:nth-of-type(4) input").evaluateAll((squares) =>
    squares.map((square) => (square.matches(":indeterminate") ? "x" : square.matches(":checked") ? "#" : ".")).join(""),
  );
}

test("a nonogram's squares take clicks, drags and keys, and keep them over a hint", async (t) => {
  const { player, page } = await enter(t, DESKTOP, "nora");
  await player.choose("tiles");
  /** @param {number} row */
  const square = (row) => page.getByLabel(`row ${row}, column 4`);
  await square(1).hover();
  await page.mouse.down();
  await square(2).hover();
  await square(3).hover();
  await page.mouse.up();
  assert.equal(await gutter(page), "###..");
  await square(3).click();
  for (const key of ["ArrowDown", "ArrowDown", "Space"]) await page.keyboard.press(key);
  assert.equal(await gutter(page), "##x.#");
  await player.choose("hint");
  assert.equal(await gutter(page), "##x.#");
  await assertSound(player);
  await page.getByRole("button", { name: "Rub out" }).click();
  assert.equal(await gutter(page), ".....");
});

test("a card that is laid, flipped and turned on a Korean phone shows the word", async (t) => {
  const { player, page } = await enter(t, { ...PHONE, locale: "ko-KR" }, "구멍");
  await player.choose("tiles");
  await assertSound(player);
  await player.choose("back", "letter");
  assert.equal(await page.locator(".stencil").count(), 0);
  await player.choose("back", "drawer");
  await assertSound(player);
  await player.choose("letter");
  /** @param {string[]} tools */
  const use = async (...tools) => {
    for (const tool of tools) await page.tap(`.grille [value="${tool}"]`);
  };
  const told = async () => (await page.locator(".grille output").textContent()) ?? "";
  /** What the eye gets: the letters that the drawn card does not cover. */
  const seen = () =>
    page.locator(".letters text").evaluateAll((letters) => {
      const board = /** @type {SVGPathElement} */ (document.querySelector(".board"));
      const shows = letters.filter((letter) => {
        const box = letter.getBoundingClientRect();
        return !board.isPointInFill(new DOMPoint(box.x + box.width / 2, box.y + box.height / 2).matrixTransform(board.getScreenCTM()?.inverse()));
      });
      return shows.map((letter) => letter.textContent);
    });
  await use("lay", "flip");
  for (let turns = 0; !(await told()).includes("홈이 표시에 맞았다"); turns++) {
    assert.ok(turns < 3);
    await use("turn");
  }
  const first = await seen();
  assert.ok((await told()).endsWith(first.join(" ")));
  await use("turn", "turn");
  await assertSound(player);
  await player.fill({ answer: [...first, ...(await seen())].join("") });
  await player.shows("맞았다!");
});

test("a maze traces the pad's keys and tapped rooms", async (t) => {
  const { player, page, answerTo } = await enter(t, PHONE, "mazy");
  await player.choose("garden");
  const route = answerTo("garden");
  const traced = async () => (await page.locator(".route").getAttribute("points"))?.split(" ").length;
  await player.answer.fill("UUUUUULLLLLL");
  assert.ok(Number(await traced()) <= 6, "the line stops at the outer wall");
  await player.answer.fill("");
  for (const letter of route.slice(0, 3)) await page.tap(`.pad [value="${letter}"]`);
  assert.equal(await traced(), 4);
  await assertSound(player);
  const plan = page.locator(".maze svg");
  await plan.scrollIntoViewIfNeeded();
  const [start, whole] = [await page.locator("rect.start").boundingBox(), await page.locator(".floor").boundingBox()];
  assert.ok(start && whole);
  let [x, y] = [start.x + start.width / 2, start.y + start.height / 2];
  await page.touchscreen.tap(x, y);
  assert.equal(await player.answer.inputValue(), "");
  for (const [index, letter] of [...route].entries()) {
    const stride = (whole.width / 5) * (index + 1 < route.length ? 1 : 0.75);
    x += stride * (Number(letter === "R") - Number(letter === "L"));
    y += stride * (Number(letter === "D") - Number(letter === "U"));
    await page.touchscreen.tap(x, y);
  }
  assert.equal(await player.answer.inputValue(), route);
  assert.equal(await page.locator(".maze.blocked").count(), 0);
  await player.submit();
  await player.shows("That is it!");
});

test("in a team, scratch paper outlasts an update, and a card that another finds can be moved", async (t) => {
  const code = site.run("event", "new", "squared-paper").trim();
  site.run("event", "start", code);
  const player = await site.visit(t, PHONE);
  const page = player.page;
  await player.choose("join");
  await player.fill({ code, name: "Ann" });
  await player.choose("tiles");
  await page.getByLabel("row 2, column 4").tap();
  site.run("event", "say", code, "Good luck");
  await page.getByText("Good luck").waitFor();
  await page.getByLabel("row 2, column 4").tap();
  assert.equal(await gutter(page), ".x...");
  await player.choose("back");
  const stage = page.url();
  await player.choose("letter");
  const other = await page.context().newPage();
  await other.goto(stage);
  await other.click('[data-choice="drawer"]');
  await page.bringToFront();
  await page.tap('.grille [value="lay"]');
  assert.equal(await page.locator(".grille.laid").count(), 1);
});

test("without the script the room can be played, and its squares shaded", async (t) => {
  const { player, page, lines } = await enter(t, { ...PHONE, javaScriptEnabled: false }, "plain");
  await player.choose("tiles");
  await page.getByLabel("row 1, column 4").check();
  assert.equal(await page.locator(".nonogram .tools").isVisible(), false);
  await player.play(lines.slice(1));
  await player.shows("You are out!");
});
