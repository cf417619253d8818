
// In a room, a move is sent from here and its page takes the place of this one: that is one request instead of two,
// and a team's stream stays open. Whatever goes wrong, the browser sends the form itself, and a repeat does no harm.

/** @param {Document} page */
function streamOf(page) {
  return page.getElementById("live")?.dataset.stream;
}

/**
 * @param {Document} page
 * @param {string} address
 */
function turnTo(page, address) {
  const [fresh, main] = [page.querySelector("main"), document.querySelector("main")];
  if (!fresh || !main || !page.body.classList.contains("room") || streamOf(page) !== streamOf(document)) return location.assign(address);
  history.pushState(null, "", address);
  [document.title, document.body.className, document.documentElement.lang] = [page.title, page.body.className, page.documentElement.lang];
  document.querySelector("header")?.replaceChildren(...(page.querySelector("header")?.childNodes ?? []));
  main.replaceChildren(...fresh.childNodes);
  dispatchEvent(new Event("moved"));
  scrollTo(0, 0);
  // A screen reader then starts on what has happened, as it would on a new page.
  const start = document.getElementById("news") ?? main.querySelector("h1");
  start?.setAttribute("tabindex", "-1");
  start?.focus({ preventScroll: true });
  wirePage();
}

function sendMoves() {
  let [isSending, hasFailed, turnedAt] = [false, false, 0];
  // The second half of a double click would land on the new page.
  addEventListener("click", (event) => {
    if (event.detail <= 1) turnedAt = 0;
    else if (Date.now() - turnedAt < 400) event.preventDefault();
  });
  document.addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (!(form instanceof HTMLFormElement) || event.defaultPrevented || hasFailed) return;
    const action = form.getAttribute("action") ?? "";
    if (!document.body.classList.contains("room") || !action.startsWith("/run/")) return;
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    dispatchEvent(new Event("moving"));
    try {
      const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
      // Safari before 16.4 would silently ignore it as FormData's second argument.
      if (submitter instanceof HTMLButtonElement && submitter.name) body.append(submitter.name, submitter.value);
      const response = await fetch(action, { method: "POST", body, headers: { "x-in-place": "1" }, signal: AbortSignal.timeout(8000) });
      if (!response.ok) throw new Error(response.statusText);
      turnTo(new DOMParser().parseFromString(await response.text(), "text/html"), response.headers.get("content-location") ?? response.url);
    } catch {
      hasFailed = true;
      setTimeout(() => form.requestSubmit(submitter));
    }
    [isSending, turnedAt] = [false, Date.now()];
  });
  addEventListener("popstate", () => location.reload());
}

sendMoves();
