// Nonograms, grilles and mazes: scratch paper, a card to move, and a route to trace. None of them knows the answer.

/** The side of a cell, in a drawing whose middle is the origin. */
const CELL = 100;

/** @typedef {[number, number]} Point */

/**
 * @param {string | null | undefined} text As `1,2 3,4`.
 * @returns {Point[]}
 */
function pointsIn(text) {
  return (text ?? "").split(" ").map((pair) => [Number(pair.split(",")[0]), Number(pair.split(",")[1])]);
}

/** @param {HTMLElement} paper */
function wireNonogram(paper) {
  const [key, width] = [`squares ${location.pathname}`, Number(paper.dataset.nonogram)];
  const squares = [...paper.querySelectorAll("input")];
  // For each square: empty, shaded or crossed out. A click has changed the checkbox before it is heard of.
  const marks = squares.map((_, index) => Number(kept(key)?.[index] ?? 0));
  const show = () => {
    squares.forEach((square, index) => {
      square.checked = square.disabled || marks[index] === 1;
      square.indeterminate = !square.disabled && marks[index] === 2;
    });
    kept(key, marks.join(""));
  };
  /** @param {unknown} target */
  const indexOf = (target) => squares.findIndex((square) => square === target);
  /** @param {number} index */
  const nextMark = (index) => ((marks[index] ?? 0) + 1) % 3;
  /** @param {number} index */
  const enterAt = (index) => squares.forEach((square, other) => (square.tabIndex = other === index ? 0 : -1));
  /** @type {{ from: number, mark: number, hasMoved: boolean } | null} */
  let stroke = null;

  paper.addEventListener("click", (event) => {
    const index = indexOf(event.target);
    if (index >= 0 && !stroke?.hasMoved) marks[index] = nextMark(index);
    if (event.target instanceof Element && event.target.closest("button")) marks.fill(0);
    show();
  });
  paper.addEventListener("pointerdown", (event) => {
    const from = indexOf(event.target);
    stroke = from < 0 ? null : { from, mark: nextMark(from), hasMoved: false };
  });
  paper.addEventListener("pointermove", (event) => {
    const index = indexOf(document.elementFromPoint(event.clientX, event.clientY));
    if (stroke === null || event.buttons !== 1 || index < 0 || index === stroke.from) return;
    stroke.hasMoved = true;
    marks[stroke.from] = marks[index] = stroke.mark;
    show();
  });
  paper.addEventListener("focusin", (event) => indexOf(event.target) >= 0 && enterAt(indexOf(event.target)));
  paper.addEventListener("keydown", (event) => {
    stroke = null;
    const [from, step] = [indexOf(event.target), { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key]];
    if (from < 0 || step === undefined) return;
    event.preventDefault();
    let to = from + step;
    while (squares[to]?.disabled) to += step;
    squares[to]?.focus();
  });
  paper.querySelector(".tools")?.removeAttribute("hidden");
  enterAt(squares.findIndex((square) => !square.disabled));
  show();
}

/** @param {HTMLElement} table */
function wireGrille(table) {
  const key = `card ${location.pathname}`;
  const [block, card, report] = [table.querySelector(".letters"), table.querySelector(".stencil"), table.querySelector("output")];
  if (!block || !card || !report) return;
  // The card is turned first and flipped second, so that a flip is always from left to right.
  let [isLaid, turns, facing] = [false, 0, 1];
  if (kept(key) !== null) [isLaid, turns, facing] = JSON.parse(kept(key) ?? "");
  /** @param {Point} point */
  const carried = ([x, y]) => {
    for (let turn = 0; turn < (turns & 3); turn++) [x, y] = [-y, x];
    return `${x * facing},${y}`;
  };
  const describe = () => {
    const holes = pointsIn(card.getAttribute("data-holes")).map(carried);
    const letters = [...block.querySelectorAll("text")].filter((letter) => holes.includes(`${letter.getAttribute("x")},${letter.getAttribute("y")}`));
    const isOnMark = pointsIn(card.getAttribute("data-notch")).map(carried).join() === block.getAttribute("data-mark");
    return [isOnMark ? report.dataset.onMark : "", report.dataset.shows, ...letters.map((letter) => letter.textContent)].join(" ").trim();
  };
  const show = () => {
    table.classList.toggle("laid", isLaid);
    table.classList.toggle("face-down", facing < 0);
    table.querySelector('[value="lay"]')?.setAttribute("aria-pressed", `${isLaid}`);
    card.querySelector("[data-flip]")?.setAttribute("transform", `scale(${facing} 1)`);
    card.querySelector("[data-turn]")?.setAttribute("transform", `rotate(${turns * 90})`);
    report.value = isLaid ? describe() : "";
    kept(key, JSON.stringify([isLaid, turns, facing]));
  };
  table.addEventListener("click", (event) => {
    if (!(event.target instanceof Element)) return;
    const tool = event.target.closest(".stencil") ? "lay" : event.target.closest("button")?.value;
    if (tool === "lay") isLaid = !isLaid;
    if (tool === "turn") turns += facing;
    if (tool === "flip") facing = -facing;
    show();
  });
  table.querySelector(".tools")?.removeAttribute("hidden");
  show();
}

/** @type {Record<string, Point>} */
const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/** @param {HTMLElement} maze */
function wireMaze(maze) {
  const [plan, route, walker] = [maze.querySelector("svg"), maze.querySelector(".route"), maze.querySelector(".walker")];
  const [size, start] = [Number(maze.dataset.maze), pointsIn(maze.dataset.start)[0]];
  if (!plan || !route || !walker || !start) return;
  /** @param {Point} cell */
  const isInside = (cell) => cell.every((place) => place >= 1 && place <= size);
  // The game reads more ways of writing a route than are traced.
  const typed = () => {
    const line = (answerField()?.value ?? "").toUpperCase().replace(/UP|DOWN|LEFT|RIGHT/g, (word) => word.charAt(0)).replace(/[\s,]/g, "");
    return /^[UDLR]*/.exec(line)?.[0] ?? "";
  };
  /** As far as the first step that leaves the rooms. */
  const walk = () => {
    let here = start;
    const cells = [here];
    for (const letter of typed()) {
      const [across, down] = STEPS[letter] ?? [0, 0];
      if (isInside(here)) cells.push((here = [here[0] + across, here[1] + down]));
    }
    return { cells, here };
  };
  const trace = () => {
    const { cells, here } = walk();
    const isBlocked = !isInside(here) && !maze.dataset.doors?.split(" ").includes(here.join());
    const edge = (size * CELL) / 2 + (isBlocked ? 0 : CELL / 4);
    const points = cells.map((cell) => cell.map((place) => Math.max(-edge, Math.min(edge, (place - (size + 1) / 2) * CELL))));
    route.setAttribute("points", points.join(" "));
    walker.setAttribute("transform", `translate(${points.at(-1)})`);
    walker.setAttribute("r", cells.length === 1 ? "0" : isInside(here) ? "44" : "17");
    maze.classList.toggle("blocked", isBlocked);
  };
  plan.addEventListener("click", (event) => {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(plan.getScreenCTM()?.inverse());
    const tapped = [point.x, point.y].map((at) => Math.round(at / CELL + (size + 1) / 2)).join();
    const { cells, here } = walk();
    const steps = typed().slice(0, cells.length - 1);
    const earlier = cells.findIndex((cell) => cell.join() === tapped);
    const onward = Object.entries(STEPS).find(([, [across, down]]) => `${here[0] + across},${here[1] + down}` === tapped);
    if (earlier >= 0) writeAnswer(steps.slice(0, earlier));
    else if (onward && isInside(here)) writeAnswer(steps + onward[0]);
  });
  answerField()?.addEventListener("input", trace);
  maze.classList.add("walkable");
  trace();
}
