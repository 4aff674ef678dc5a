// Sends the operator's forms. Each tap gets one id, which every retry of it carries, and the kiosk
// carries out a request with one id only once.

import { refresh, start, timeLimit } from "./operator-live.js";

const DOUBLE_TAP = 600; // Milliseconds after a tap in which another is not a new request.
const RETRY_FOR = 15000;
const WITHIN = 10000;
const UPLOAD_WITHIN = 300000;
const SHOWN_FOR = 4000;
const KEPT = "unanswered";
const WORTH_KEEPING = /\/(sell|undo|hand-over|restock)$/; // These hold no guest's name.

const answer = document.getElementById("answer");
const retry = document.getElementById("retry");
let sending = false;
let lastTap = { at: -Infinity };
let unanswered = null; // A request that may or may not have been carried out.
let hiding;

function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16)); // Plain HTTP has no randomUUID.
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function say(kind, text = "", details = []) {
  const list = answer.querySelector("ul");
  const stays = kind === "unsure" || kind === "refused" || details.length > 0;
  answer.className = kind;
  answer.classList.toggle("stays", stays);
  answer.querySelector("p").textContent = text;
  list.replaceChildren(
    ...details.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
  );
  list.hidden = !details.length;
  retry.hidden = kind !== "unsure";
  retry.parentElement.hidden = !stays;
  clearTimeout(hiding);
  if (kind === "done" && !stays) hiding = setTimeout(() => say(""), SHOWN_FOR);
}

/** Notes the request that has no answer, so that a reload finds out what came of it. */
function keep(request) {
  unanswered = request;
  try {
    sessionStorage.removeItem(KEPT);
    if (WORTH_KEEPING.test(request?.url)) sessionStorage.setItem(KEPT, JSON.stringify(request));
  } catch {} // The browser may allow no storage.
}

function kept() {
  try {
    return JSON.parse(sessionStorage.getItem(KEPT));
  } catch {
    return null;
  }
}

/** Returns the answer to one try, or null if the request may or may not have been carried out. */
async function attempt(request) {
  const body = request.multipart ? new FormData() : new URLSearchParams();
  for (const [name, value] of request.fields) body.append(name, value);
  const first = !request.tried;
  request.tried = true;
  keep(request);
  try {
    const signal = timeLimit(request.multipart ? UPLOAD_WITHIN : WITHIN);
    const headers = { Accept: "application/json" };
    const response = await fetch(request.url, { method: "POST", body, headers, signal });
    // With 429 or 503 this try has not reached the kiosk, but an earlier one may have.
    const unsure = response.status === 504 || (!first && [429, 503].includes(response.status));
    return unsure ? null : { done: response.ok, ...(await response.json()) };
  } catch {
    return null;
  }
}

async function deliver(request) {
  const until = Date.now() + RETRY_FOR;
  let result;
  while (!(result = await attempt(request)) && Date.now() < until) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
  if (result) keep(null);
  return result;
}

/** Sends requests in turn, and shows what came of them. A form's several files are several. */
async function send(requests, form) {
  sending = true;
  form?.classList.add("sending");
  say("");
  hiding = setTimeout(() => say("waiting", answer.dataset.waiting), 400);
  const results = [];
  for (const request of requests) {
    const result = request.refusal ?? (await deliver(request));
    if (!result) break;
    results.push({ ...result, file: request.file });
  }
  const done = results.length === requests.length && results.every((each) => each.done);
  if (results.length < requests.length) say("unsure", answer.dataset.noAnswer);
  else sayResults(results, done);
  form?.classList.remove("sending", "choosing");
  if (done && form?.dataset.then) return location.assign(form.dataset.then);
  if (done || form?.querySelector("[type=file]")) form?.classList.remove("edited");
  const stale = form && !form.classList.contains("edited");
  sending = false;
  await refresh();
  if (stale && !form.classList.contains("edited")) form.reset();
}

function sayResults(results, done) {
  const refused = results.filter((each) => !each.done);
  const lines = refused.map(({ file, text }) => (file ? `${file}: ${text}` : text));
  const details = results.flatMap((each) => each.details ?? []);
  say(done ? "done" : "refused", lines[0] ?? results[0].text, [...lines.slice(1), ...details]);
}

function requestsOf(form, submitter) {
  const data = new FormData(form);
  const input = form.querySelector("[type=file]");
  if (submitter?.name) data.set(submitter.name, submitter.value);
  for (const name of ["id", "since", "file"]) data.delete(name);
  const [url, multipart] = [form.action, form.enctype === "multipart/form-data"];
  return (input ? [...input.files] : [null]).map((file) => ({
    url,
    multipart,
    at: Date.now(),
    meaning: JSON.stringify([url, ...data, file?.name]),
    file: file?.name,
    refusal: file?.size > input?.dataset.largest ? { text: input.dataset.tooBig } : null,
    fields: [...data, ["id", newId()], ["since", answer.dataset.since]].concat(
      file ? [["file", file]] : [],
    ),
  }));
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.method !== "post") return document.activeElement.blur();
  const again = form.action === lastTap.url && event.timeStamp < lastTap.at + DOUBLE_TAP;
  if (sending || again) return;
  lastTap = { url: form.action, at: event.timeStamp };
  const requests = requestsOf(form, event.submitter);
  send(requests[0].meaning === unanswered?.meaning ? [unanswered] : requests, form);
});

document.addEventListener("input", ({ target }) => {
  if (target.type !== "search") return target.form?.classList.add("edited");
  history.replaceState(null, "", `?${new URLSearchParams({ search: target.value })}`);
  refresh();
});

// A form is left in place while the phone's own chooser of files is open.
for (const name of ["click", "cancel", "change"]) {
  document.addEventListener(name, ({ target }) => {
    if (target.type !== "file") return;
    target.form.classList.toggle("choosing", name === "click");
    if (name === "change" && target.files.length) whenFree(target.form);
  });
}

function whenFree(form) {
  if (sending) setTimeout(whenFree, 200, form);
  else send(requestsOf(form), form);
}

retry.addEventListener("click", () => sending || send([unanswered]));
document.getElementById("dismiss").addEventListener("click", () => {
  keep(null);
  say("");
});

start();
if ((unanswered = kept())) {
  // After a while the operator may have taken the money some other way, and so must decide.
  if (Date.now() < unanswered.at + RETRY_FOR) send([unanswered]);
  else say("unsure", answer.dataset.noAnswer);
}
