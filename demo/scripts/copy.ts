// Makes each code block's button copy it.

const CONFIRMATION_MS = 1500;

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement && target.matches(".copy"))) return;
  try {
    await navigator.clipboard.writeText(target.closest(".code")?.querySelector("pre")?.textContent ?? "");
    target.textContent = "Copied";
  } catch {
    // The clipboard is missing on a page that is not served securely.
    target.textContent = "Not allowed";
  }
  setTimeout(() => target.replaceChildren("Copy"), CONFIRMATION_MS);
});
