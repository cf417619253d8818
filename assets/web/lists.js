// The widgets of lists and pads. Each also follows the field, so that a typed answer or a kept draft shows in it.

/** @param {(labels: string[]) => void} follow */
function followAnswer(follow) {
  const read = () => follow((answerField()?.value ?? "").toUpperCase().split(/[\s,]+/).filter(Boolean));
  answerField()?.addEventListener("input", read);
  read();
}

/** @param {Element} list */
function wireSelection(list) {
  const boxes = [...list.querySelectorAll("input")];
  for (const box of boxes) box.hidden = false;
  list.addEventListener("change", () => writeAnswer(boxes.filter((box) => box.checked).map((box) => box.value).join(" ")));
  followAnswer((labels) => boxes.forEach((box) => (box.checked = labels.includes(box.value))));
}

/** @param {Element} list */
function wireMatching(list) {
  const menus = [...list.querySelectorAll("select")];
  for (const menu of menus) menu.hidden = false;
  list.addEventListener("change", () => writeAnswer(menus.map((menu) => menu.value).join(" ")));
  followAnswer((labels) => {
    menus.forEach((menu, row) => {
      menu.selectedIndex = Math.max(0, [...menu.options].findIndex((option) => option.value === labels[row]));
    });
  });
}

/** @param {Element} pad */
function wirePad(pad) {
  for (const key of pad.querySelectorAll("button")) {
    key.disabled = key.hidden = false;
    key.addEventListener("click", () => {
      const line = answerField()?.value ?? "";
      writeAnswer(key.value === "" ? line.slice(0, -1) : line + key.value);
    });
  }
}
