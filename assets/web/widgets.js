// Widgets write the line that could have been typed into a field, and do nothing else.

/** @param {string} line */
function writeAnswer(line) {
  const field = answerField();
  if (field === null) return;
  field.value = line;
  field.dispatchEvent(new Event("input"));
}

/** @param {HTMLElement} keypad */
function wireKeypad(keypad) {
  keypad.hidden = false;
  keypad.addEventListener("click", (event) => {
    const key = event.target instanceof Element ? event.target.closest("button") : null;
    const line = answerField()?.value ?? "";
    if (key?.value === "") writeAnswer(line.slice(0, -1));
    else if (key && line.length < Number(keypad.dataset.keypad)) writeAnswer(line + key.value);
  });
}

/** @param {HTMLElement} list */
function wireOrder(list) {
  const key = `order ${location.pathname}`;
  const items = () => [...list.querySelectorAll("li")];
  const write = () => {
    const line = items().map((item) => item.dataset.label).join(" ");
    kept(key, line);
    writeAnswer(line);
  };
  /** @param {string} line */
  const follow = (line) => {
    const named = line.split(/[\s,]+/).flatMap((label) => items().filter((item) => item.dataset.label === label));
    if (new Set(named).size === items().length) list.append(...named);
  };
  /** @type {HTMLElement | null} */
  let held = null;
  const release = () => {
    held?.classList.remove("held");
    held = null;
  };

  list.classList.add("movable");
  for (const button of list.querySelectorAll("button")) {
    button.hidden = false;
    button.addEventListener("click", () => {
      const item = button.closest("li");
      // The neighbour is moved, so that the button keeps the focus.
      if (button.dataset.move === "1" && item?.nextElementSibling) item.before(item.nextElementSibling);
      if (button.dataset.move === "-1" && item?.previousElementSibling) item.after(item.previousElementSibling);
      write();
    });
  }
  list.addEventListener("pointerdown", (event) => {
    if (!(event.target instanceof Element) || event.target.closest("button")) return;
    held = event.target.closest("li");
    held?.classList.add("held");
    list.setPointerCapture(event.pointerId);
  });
  list.addEventListener("pointermove", (event) => {
    if (held === null) return;
    const [above, below] = [held.previousElementSibling, held.nextElementSibling];
    if (above && event.clientY < above.getBoundingClientRect().bottom) held.after(above);
    else if (below && event.clientY > below.getBoundingClientRect().top) held.before(below);
    write();
  });
  list.addEventListener("lostpointercapture", (event) => event.target === list && release());
  answerField()?.addEventListener("change", () => follow(answerField()?.value ?? ""));
  follow(kept(key) ?? "");
  write();
}

/** @param {HTMLElement} alley */
function wireAlley(alley) {
  const [controls, slider] = [alley.querySelector(".aiming"), alley.querySelector("input")];
  const [sight, reading] = [alley.querySelector("[data-aim]"), alley.querySelector("output")];
  if (!controls || !slider || !sight || !reading) return;
  const write = () => {
    const aim = slider.valueAsNumber;
    reading.value = aim > 0 ? `+${aim}` : `${aim}`;
    sight.setAttribute("transform", `translate(${aim * Number(sight.getAttribute("data-aim"))})`);
    writeAnswer(`${aim} ${alley.querySelector(":checked")?.getAttribute("value")}`);
  };
  controls.removeAttribute("hidden");
  controls.addEventListener("input", write);
  write();
}

/** @param {HTMLElement} choices */
function wireChoices(choices) {
  choices.hidden = false;
  choices.addEventListener("click", (event) => {
    const choice = event.target instanceof Element ? event.target.closest("button") : null;
    const field = choice?.form?.elements.namedItem(choices.dataset.fills ?? "");
    if (choice && field instanceof HTMLInputElement) field.value = choice.value;
  });
}

/** @type {[string, (element: HTMLElement) => void][]} */
const WIDGETS = [
  ["[data-fills]", wireChoices],
  ["[data-keypad]", wireKeypad],
  ["[data-order]", wireOrder],
  ["[data-selection]", wireSelection],
  ["[data-matching]", wireMatching],
  ["[data-pad]", wirePad],
  ["[data-nonogram]", wireNonogram],
  ["[data-grille]", wireGrille],
  ["[data-maze]", wireMaze],
  ["[data-alley]", wireAlley],
];

/** @type {WeakSet<HTMLElement>} */
const wired = new WeakSet();

function wireWidgets() {
  for (const [selector, wire] of WIDGETS) {
    const element = document.querySelector(selector);
    if (!(element instanceof HTMLElement) || wired.has(element)) continue;
    wired.add(element);
    wire(element);
  }
}
