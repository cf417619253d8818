// The room editor's page works by its buttons. This saves and checks a draft as it is typed, and never replaces a
// field, so a syllable that is being composed is safe.

/** In milliseconds: the pause in typing after which a draft is sent, and the wait before trying again. */
const [PAUSE, RETRY] = [500, 3000];

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T[]}
 */
function all(parent, selector, kind) {
  return [...parent.querySelectorAll(selector)].flatMap((element) => (element instanceof kind ? [element] : []));
}

/** A chosen file is opened at once, and one that is too big is never sent. */
function improveUploads() {
  for (const field of all(document, "input[data-most]", HTMLInputElement)) {
    const refusal = Object.assign(document.createElement("p"), { className: "alert", role: "alert", textContent: field.dataset.tooBig });
    field.addEventListener("change", () => {
      const files = [...(field.files ?? [])];
      const holder = field.closest("form, section") ?? document;
      refusal.remove();
      if (files.reduce((sum, file) => sum + file.size, 0) > Number(field.dataset.most)) {
        field.value = "";
        field.closest("label")?.after(refusal);
      } else if (files.length > 0) all(holder, "button[data-sends-file]", HTMLButtonElement)[0]?.click();
    });
  }
}

/**
 * Keeps an empty row under the last one that is used.
 * @param {HTMLElement} grid
 */
function growGrid(grid) {
  const lastRow = () => all(grid, ".question-row", HTMLElement).at(-1);
  const pattern = lastRow()?.cloneNode(true);
  const addRow = () => {
    const [row, number] = [pattern?.cloneNode(true), String(grid.querySelectorAll(".question-row").length + 1)];
    if (!(row instanceof HTMLElement)) return;
    for (const element of [row, ...row.querySelectorAll("*")]) {
      for (const name of ["id", "aria-labelledby", "aria-describedby", "value"]) {
        const value = element.getAttribute(name);
        if (value) element.setAttribute(name, value.replace(/-\d+$/, `-${number}`));
      }
    }
    for (const field of all(row, "textarea", HTMLTextAreaElement)) field.value = "";
    row.querySelector(".number")?.replaceChildren(number);
    grid.append(row);
  };
  grid.addEventListener("input", (event) => {
    if (event.target instanceof Node && lastRow()?.contains(event.target)) addRow();
  });
  document.getElementById("more")?.setAttribute("hidden", "");
  return addRow;
}

/**
 * Lays numbered lines behind the text. Gives a function that puts the listed problems beside them.
 * @param {HTMLTextAreaElement} field
 */
function numberLines(field) {
  const lines = Object.assign(document.createElement("div"), { className: "lines", ariaHidden: "true" });
  field.before(lines);
  /** @type {string[]} */
  let shown = [];
  // Only lines that changed are touched, so a problem stays with its line until the next check.
  const follow = () => {
    const now = field.value.split("\n");
    let [start, oldEnd, newEnd] = [0, shown.length, now.length];
    while (start < Math.min(oldEnd, newEnd) && shown[start] === now[start]) start++;
    while (start < Math.min(oldEnd, newEnd) && shown[oldEnd - 1] === now[newEnd - 1]) [oldEnd, newEnd] = [oldEnd - 1, newEnd - 1];
    const [old, added] = [[...lines.children], document.createDocumentFragment()];
    for (let index = start; index < newEnd; index++) {
      const line = index < oldEnd ? old[index] : added.appendChild(document.createElement("div"));
      const copy = line?.firstChild ?? line?.appendChild(Object.assign(document.createElement("span"), { className: "copy" }));
      if (copy) copy.textContent = now[index] ?? "";
    }
    lines.insertBefore(added, old[oldEnd] ?? null);
    for (const line of old.slice(newEnd, oldEnd)) line.remove();
    shown = now;
    field.scrollTop = 0;
  };
  const followCaret = () => {
    lines.querySelector(".here")?.classList.remove("here");
    if (document.activeElement !== field) return;
    lines.children[field.value.slice(0, field.selectionStart).split("\n").length - 1]?.classList.add("here");
  };
  field.addEventListener("input", follow);
  for (const name of ["selectionchange", "keyup", "click", "focusout"]) document.addEventListener(name, followCaret);
  document.getElementById("findings")?.addEventListener("click", (event) => {
    const number = event.target instanceof HTMLAnchorElement ? Number(event.target.parentElement?.dataset.at) : 0;
    if (!number) return;
    event.preventDefault();
    const offset = shown.slice(0, number).join("\n").length;
    field.focus({ preventScroll: true });
    field.setSelectionRange(offset, offset);
    lines.children[number - 1]?.scrollIntoView({ block: "center" });
  });
  follow();
  return () => {
    for (const line of lines.querySelectorAll(".faulty")) {
      line.classList.remove("faulty", "warning");
      line.querySelector("aside")?.remove();
    }
    for (const finding of all(document, "#findings [data-at]", HTMLElement)) {
      const [line, words] = [lines.children[Number(finding.dataset.at) - 1], finding.querySelector(".words")];
      if (!line || !words) continue;
      // Errors are listed first, so a line that has one is never shown as a mere warning.
      if (!line.classList.contains("faulty")) line.classList.add("faulty", ...finding.classList);
      (line.querySelector("aside") ?? line.appendChild(document.createElement("aside"))).append(words.cloneNode(true));
    }
  };
}

/**
 * Storage may be switched off.
 * @template T
 * @param {() => T} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * What has been typed and is not known to be saved. It outlasts a reload, unless storage is switched off or full.
 * @param {HTMLFormElement} form
 */
function backupOf(form) {
  const [key, sentKey] = [`unsaved ${form.action}`, `sent ${form.action}`];
  const fields = () => [...all(form, "input:not([type=file])", HTMLInputElement), ...all(form, "textarea", HTMLTextAreaElement), ...all(form, "select", HTMLSelectElement)];
  return {
    keep() {
      attempt(() => sessionStorage.removeItem(sentKey));
      attempt(() => sessionStorage.setItem(key, JSON.stringify(fields().map((field) => [field.id || field.name, field.value]))));
    },
    noteSent: () => attempt(() => sessionStorage.setItem(sentKey, location.search)),
    drop: () => attempt(() => sessionStorage.removeItem(key)),
    /** @param {(() => void) | undefined} addRow */
    restore(addRow) {
      /** @type {Map<string, string> | undefined} */
      const kept = attempt(() => new Map(JSON.parse(sessionStorage.getItem(key) ?? "")));
      // A form that was sent may never have arrived. It has if this page tells what came of it.
      const sentFrom = attempt(() => sessionStorage.getItem(sentKey)) ?? location.search;
      if (sentFrom !== location.search && location.search.includes("told=")) this.drop();
      else if (kept) {
        while (addRow && kept.has(`question-${form.querySelectorAll(".question-row").length + 1}`)) addRow();
        for (const field of fields()) field.value = kept.get(field.id || field.name) ?? "";
        return true;
      }
      return false;
    },
  };
}

/** @param {HTMLFormElement} form */
function edit(form) {
  const [grid, text] = [all(form, ".questions", HTMLElement)[0], all(form, "#text", HTMLTextAreaElement)[0]];
  const [backup, status] = [backupOf(form), document.getElementById("saving")];
  const addRow = grid && growGrid(grid);
  const wasUnsaved = backup.restore(addRow);
  const showProblems = text && numberLines(text);
  let [edits, timer, isSending] = [0, 0, false];

  /** @param {"saved" | "saving" | "failed" | "none"} state */
  const say = (state) => status?.replaceChildren(status.dataset[state] ?? "");
  /** @param {number} wait */
  const sendAfter = (wait) => {
    clearTimeout(timer);
    timer = window.setTimeout(send, wait);
  };
  /** @param {Element} parts */
  const show = (parts) => {
    for (const part of [...parts.children]) {
      const old = document.getElementById(part.id);
      if (old && old.innerHTML !== part.innerHTML) old.replaceChildren(...part.childNodes);
    }
    showProblems?.();
  };
  async function send() {
    if (isSending) return sendAfter(PAUSE);
    const [sent, body] = [edits, new FormData(form)];
    for (const field of all(form, "input[type=file]", HTMLInputElement)) body.delete(field.name);
    isSending = true;
    const answer = await fetch(`${form.action}/check`, { method: "POST", body })
      .then(async (response) => ({ status: response.status, html: await response.text() }))
      .catch(() => null);
    isSending = false;
    // It was about an older text, and a newer one is on its way.
    if (sent !== edits) return;
    if (answer === null || answer.status >= 500) {
      say("failed");
      return sendAfter(RETRY);
    }
    const page = new DOMParser().parseFromString(answer.html, "text/html");
    const parts = answer.status === 200 ? page.body.firstElementChild : null;
    if (parts) show(parts);
    else document.getElementById("verdict")?.replaceChildren(...page.querySelectorAll("[role=alert]"));
    const isSaved = parts?.hasAttribute("data-saved");
    if (isSaved) backup.drop();
    say(isSaved ? "saved" : "none");
  }
  const noteEdit = () => {
    edits++;
    backup.keep();
    say("saving");
    sendAfter(PAUSE);
  };

  form.addEventListener("input", (event) => {
    if (!(event.target instanceof HTMLInputElement && event.target.type === "file")) noteEdit();
  });
  form.addEventListener("submit", () => {
    edits++;
    clearTimeout(timer);
    backup.noteSent();
    say("none");
  });
  form.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.id === "other-version") backup.drop();
  });
  form.classList.add("live");
  showProblems?.();
  if (wasUnsaved) noteEdit();
}

improveUploads();
all(document, "#draft", HTMLFormElement).forEach(edit);
// The next trial has new draws at the same addresses, so the last one's scratch work must not come back.
attempt(() => Object.keys(sessionStorage).filter((key) => key.includes("/try/")).forEach((key) => sessionStorage.removeItem(key)));
