
// Keeps an event's page up to date. The server only says that something changed; the page is then fetched again,
// and only what differs from the last one is touched, so a field in use is never replaced.

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? [node.tagName, node.id, node.getAttribute("name"), node.classList[0]].join() : "";
}

/**
 * @param {ChildNode} shown What is on the screen, which a player or a widget may have changed.
 * @param {ChildNode} before What the server sent for it last time.
 * @param {ChildNode} after What it sends now.
 */
function patch(shown, before, after) {
  if (before.isEqualNode(after)) return;
  const [olds, lives] = [[...before.childNodes], [...shown.childNodes]];
  const isPatchable = shown instanceof Element && before instanceof Element && after instanceof Element;
  if (!isPatchable || olds.length !== lives.length || shown.matches("[data-order]")) return shown.replaceWith(after.cloneNode(true));
  for (const name of new Set([...before.getAttributeNames(), ...after.getAttributeNames()])) {
    const value = after.getAttribute(name);
    if (value === null) shown.removeAttribute(name);
    else if (value !== before.getAttribute(name)) shown.setAttribute(name, value);
  }
  const unused = olds.map((old, index) => ({ key: keyOf(old), old, live: lives[index] }));
  const pairs = [...after.childNodes].map((child) => {
    const index = unused.findIndex((pair) => pair.key === keyOf(child));
    return { child, match: index < 0 ? undefined : unused.splice(index, 1)[0] };
  });
  for (const { live } of unused) live?.remove();
  pairs.forEach(({ child, match }, index) => {
    const node = match?.live ?? /** @type {ChildNode} */ (child.cloneNode(true));
    if (shown.childNodes[index] !== node) shown.insertBefore(node, shown.childNodes[index] ?? null);
    if (match) patch(node, match.old, child);
  });
}

/**
 * What must stay the same for a page to be patched and not loaded afresh.
 * @param {Document} page
 */
function outline(page) {
  const action = page.querySelector("main form")?.getAttribute("action");
  return [page.body.className, page.title, action, streamOf(page)].join();
}

/** @param {number} milliseconds */
function clockFace(milliseconds) {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const [hours, rest] = [Math.floor(seconds / 3600), `${seconds % 60}`.padStart(2, "0")];
  const minutes = `${Math.floor(seconds / 60) % 60}`;
  return hours > 0 ? `${hours}:${minutes.padStart(2, "0")}:${rest}` : `${minutes}:${rest}`;
}

function followEvent() {
  const marker = () => document.getElementById("live")?.dataset;
  const [main, offline] = [document.querySelector("main"), document.getElementById("offline")];
  if (!marker() || !main || !offline) return;
  // A host's board changes with every move of every team.
  const pause = document.body.classList.contains("desk") ? 400 : 0;
  let [sent, readAt] = [/** @type {ChildNode} */ (main.cloneNode(true)), Date.now()];
  let [isFetching, isWanted, isLeaving, timer, leaving] = [false, false, false, 0, 0];
  /** The latest revision that the stream has told of, until a fetch has answered it. */
  let rung = 0;
  /** @type {EventSource | undefined} */
  let stream;

  /** @param {number} delay */
  const lookAgainIn = (delay) => {
    clearTimeout(timer);
    if (delay < 2 ** 31) timer = window.setTimeout(refresh, delay);
  };
  const catchUp = () => rung > Number(marker()?.revision) && refresh();
  const listen = () => {
    lookAgainIn(Number(marker()?.changesIn ?? Infinity) + 50);
    if (stream && stream.readyState !== EventSource.CLOSED) return;
    stream = new EventSource(`${marker()?.stream}?since=${marker()?.revision}`);
    stream.onmessage = (event) => {
      rung = Number(event.lastEventId);
      catchUp();
    };
    stream.onerror = () => {
      stream?.close();
      lookAgainIn(500 + Math.random() * 1000);
    };
  };
  const update = async () => {
    const address = location.href;
    const response = await fetch(address, { headers: { "x-looking-again": "1" } });
    if (response.status >= 500) throw new Error(response.statusText);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.querySelector("main");
    if (isLeaving || !fresh || address !== location.href) return;
    if (outline(page) !== outline(document)) {
      isLeaving = true;
      return location.replace(location.pathname);
    }
    patch(main, sent, fresh);
    document.querySelector("header .status")?.replaceChildren(...(page.querySelector("header .status")?.childNodes ?? []));
    [sent, readAt, rung] = [fresh, Date.now(), isWanted ? rung : 0];
    wireWidgets();
    if (!document.hidden) listen();
  };
  const refresh = async () => {
    isWanted = true;
    if (isFetching) return;
    isFetching = true;
    while (isWanted && !isLeaving && !document.hidden) {
      isWanted = false;
      try {
        await update();
        offline.hidden = true;
      } catch {
        offline.hidden = isLeaving;
        lookAgainIn(1000 + Math.random() * 1000);
      }
      if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
    }
    isFetching = false;
  };
  // An update must not overtake the player's own move, which is on its way to another page.
  const leave = () => {
    isLeaving = true;
    clearTimeout(leaving);
    leaving = window.setTimeout(() => {
      isLeaving = false;
      refresh();
    }, 8000);
  };

  addEventListener("moving", leave);
  addEventListener("moved", () => {
    clearTimeout(leaving);
    [sent, readAt, isLeaving] = [/** @type {ChildNode} */ (main.cloneNode(true)), Date.now(), false];
    listen();
    catchUp();
  });
  addEventListener("submit", (event) => event.defaultPrevented || leave());
  addEventListener("click", (event) => event.target instanceof Element && event.target.closest("a:not([target])") && leave());
  // A browser has only six connections for all its tabs.
  document.addEventListener("visibilitychange", () => (document.hidden ? stream?.close() : refresh()));
  setInterval(() => {
    const face = document.querySelector("[data-left]");
    const left = Number(face?.getAttribute("data-left")) - (Date.now() - readAt);
    if (face && face.textContent !== clockFace(left)) face.textContent = clockFace(left);
    face?.classList.toggle("short", left < 60_000);
  }, 200);
  if (!document.hidden) listen();
}

// In this order: updates are compared with the page as it was sent.
followEvent();
wirePage();
