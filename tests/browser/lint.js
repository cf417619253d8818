// ESLint and the type checker, on these tests and on the game's script, joined as the server joins it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const ASSETS = "../../assets/web";
const listing = readFileSync("../../src/web/assets.rs", "utf8");
const modules = [...listing.matchAll(/joined!\(([^)]*\.js"[^)]*)\)/g)].map(([, list]) => list?.match(/[\w-]+\.js/g) ?? []);
const scripts = readdirSync(ASSETS).filter((name) => name.endsWith(".js"));
assert.deepEqual([...new Set(modules.flat())].sort(), scripts.sort(), "src/web/assets.rs must join every script");

mkdirSync("joined", { recursive: true });
/** For each module, where each of its lines came from. */
const origins = modules.map((names, index) => {
  const texts = names.map((name) => readFileSync(`${ASSETS}/${name}`, "utf8"));
  writeFileSync(`joined/${index}.js`, texts.join(""));
  return texts.flatMap((text, part) => text.split("\n").slice(1).map((_, line) => `assets/web/${names[part]}:${line + 1}`));
});

const { ESLint } = await import("eslint");
const results = await new ESLint().lintFiles(".");
const faults = results.flatMap(({ filePath, messages }) => messages.map(({ line, message }) => `${filePath}(${line},1): ${message}`));
// Apart, since the game's script has none of Node's globals.
const checks = ["tsconfig.json", "tsconfig.game.json"].map((project) =>
  spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "--project", project], { encoding: "utf8" }),
);
const report = [...faults, ...checks.map((check) => check.stdout + check.stderr)].join("\n").trim();
console.log(report.replace(/\S*joined\/(\d+)\.js\((\d+),\d+\)/g, (place, index, line) => origins[index]?.[line - 1] ?? place));
process.exitCode = faults.length === 0 && checks.every((check) => check.status === 0) ? 0 : 1;
