
// The button that copies the daily result. The clipboard API is missing over plain HTTP, so it copies a selection.

function offerCopying() {
  const [text, button, status] = ["pre", "button", "[role=status]"].map((part) => document.querySelector(`.share ${part}`));
  if (!text || !(button instanceof HTMLElement) || !(status instanceof HTMLElement)) return;
  button.hidden = false;
  button.addEventListener("click", () => {
    getSelection()?.selectAllChildren(text);
    // If the browser refuses, the text stays selected.
    if (document.execCommand("copy")) status.textContent = status.dataset.copied ?? "";
  });
}

offerCopying();
