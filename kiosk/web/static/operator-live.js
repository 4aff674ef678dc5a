// Keeps the operator's page up to date, by fetching it again and replacing the parts that differ.

const EVERY = 1000;
const WITHIN = 6000;
const FOCUSABLE = "a, button, summary, input:not([type=hidden]), select, textarea";

const answer = document.getElementById("answer");
const shown = new Map(); // The HTML that each part was last given, by its id.
let latest = 0;
let timer;

/** Returns a signal that aborts a fetch after so many milliseconds. */
export function timeLimit(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/** Fetches the page now, and then every second while it can be seen. */
export async function refresh() {
  const turn = ++latest;
  clearTimeout(timer);
  const url = new URL(location.href);
  url.searchParams.set("again", "");
  let response, text;
  try {
    response = await fetch(url, { signal: timeLimit(WITHIN) });
    text = await response.text();
  } catch {
    response = null;
  }
  if (turn !== latest) return;
  if ([403, 404].includes(response?.status)) return location.reload();
  document.getElementById("offline").hidden = Boolean(response?.ok);
  document.body.classList.toggle("offline", !response?.ok);
  if (response?.ok) show(new DOMParser().parseFromString(text, "text/html"));
  timer = setTimeout(() => document.hidden || refresh(), EVERY);
}

function show(page) {
  answer.dataset.since = page.getElementById("answer").dataset.since || answer.dataset.since;
  for (const part of document.querySelectorAll("[data-live]")) {
    const html = page.getElementById(part.id)?.innerHTML ?? "";
    const inUse = part.querySelector("form.edited, form.sending, form.choosing");
    if (html !== shown.get(part.id) && !inUse) {
      shown.set(part.id, html);
      replace(part, html);
    }
  }
}

/** Replaces a part's contents, and keeps its focus and what is open in it. */
function replace(part, html) {
  const focused = [...part.querySelectorAll(FOCUSABLE)].indexOf(document.activeElement);
  const open = [...part.querySelectorAll("details[open]")].map((each) => each.id);
  part.innerHTML = html;
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  part.querySelectorAll(FOCUSABLE)[focused]?.focus({ preventScroll: true });
}

export function start() {
  for (const field of document.querySelectorAll("[name=id], [name=since]")) field.value = "";
  for (const part of document.querySelectorAll("[data-live]")) shown.set(part.id, part.innerHTML);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  timer = setTimeout(refresh, EVERY);
}
