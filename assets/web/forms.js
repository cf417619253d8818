// Keeps what a new page would otherwise drop: an answer that was being typed, and the player's place among the
// buttons of a game.

/** @returns {HTMLInputElement | null} */
function answerField() {
  return document.querySelector('input[name="answer"]');
}

/**
 * Storage may be switched off, and then nothing is kept.
 * @param {string} key
 * @param {string | null} [value] Left out to read; null to remove.
 * @returns {string | null}
 */
function kept(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else if (value !== undefined) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

function keepDrafts() {
  const [field, key] = [answerField(), `draft ${location.pathname}`];
  const told = new URLSearchParams(location.search).get("told");
  // A draft is dropped only once a page shows that it arrived.
  if (told !== null && kept("sent") !== null && kept("sent") !== told) {
    kept(kept("sent from") ?? key, null);
    kept("sent", null);
  }
  if (field === null || document.querySelector(".game, [data-order]")) return;
  field.value ||= kept(key) ?? "";
  field.addEventListener("input", () => kept(key, field.value));
  field.form?.addEventListener("submit", () => {
    kept("sent", told ?? "");
    kept("sent from", key);
  });
  if (matchMedia("(pointer: fine)").matches && !document.querySelector(".lights")) field.focus({ preventScroll: true });
}

function keepPlace() {
  const [path, top, pressed] = (kept("place") ?? "").split("\n");
  kept("place", null);
  if (path === location.pathname && document.querySelector(".game, .battle, .lights")) {
    if (!document.querySelector(".battle, .running")) scrollTo(0, Number(top));
    const buttons = [...document.querySelectorAll("button")].filter((button) => button.closest("main"));
    const from = buttons.findIndex((button) => button.value === pressed && button.type === "submit");
    // A card that is now face up cannot take the focus, so its neighbour does.
    const next = [...buttons.slice(from), ...buttons].find((button) => !button.disabled);
    if (from >= 0) next?.focus({ preventScroll: true });
  }
}

document.addEventListener("submit", (event) => {
  const offline = document.getElementById("offline");
  // A server on this very computer needs no network.
  const isCutOff = !navigator.onLine && !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  if (offline) offline.hidden = !isCutOff;
  if (isCutOff) event.preventDefault();
  const pressed = event.submitter instanceof HTMLButtonElement ? event.submitter.value : "";
  kept("place", [location.pathname, scrollY, pressed].join("\n"));
});

// A page that comes back from the browser's memory may be behind the game.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

/** For a page that has just been loaded, or has taken another's place. */
function wirePage() {
  keepDrafts();
  keepPlace();
  wireWidgets();
}
