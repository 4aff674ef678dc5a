// Keeps the board up to date, animates its changes, and says when it has lost the cabinet.

const MISSED_HEARTBEATS = 3;
const RETRY_SECONDS = 2;
const SLIDE_SECONDS = 8;
const SECONDS_BETWEEN_SLIDES = 24;
const SMALLEST_FIT = 0.55;

const byId = (id) => document.getElementById(id);
const calm = () =>
  matchMedia("(prefers-reduced-motion: reduce)").matches || document.querySelector("[data-calm='1']");

// Shrinks each text that is too long for its box. What still does not fit ends in an ellipsis.
function fit(root) {
  const texts = [...root.querySelectorAll("[data-fit]")];
  for (const text of texts) text.style.fontSize = "";
  const sizes = texts.map((text) => {
    const share = text.scrollWidth > text.clientWidth ? (text.clientWidth / text.scrollWidth) * 0.97 : 1;
    return share < 1 && parseFloat(getComputedStyle(text).fontSize) * Math.max(share, SMALLEST_FIT);
  });
  texts.forEach((text, index) => sizes[index] && (text.style.fontSize = `${sizes[index]}px`));
}

function rowsIn(root) {
  const rows = [...root.querySelectorAll("[data-key]")].map((row) => {
    const points = row.querySelector("[data-count]");
    const found = { row, points, top: row.getBoundingClientRect().top, count: +points?.dataset.count };
    return [row.dataset.key, found];
  });
  return new Map(rows);
}

// Slides each row from where it was. One that has gone up passes in front of the others.
function move(before, after) {
  for (const [key, { row, points, top, count }] of after) {
    const old = before.get(key);
    const drop = (old ? old.top : innerHeight) - top;
    if (Math.abs(drop) > 1) {
      const [scale, zIndex] = drop > 0 ? [1.04, 2] : [0.98, 1];
      const frames = [{ translate: `0 ${drop}px`, zIndex }, { scale }, { translate: "0 0", zIndex }];
      row.animate(frames, { duration: 1100, easing: "cubic-bezier(.5, -.2, .3, 1.2)" });
    }
    if (points && old && old.count !== count) countUp(points, old.count, count);
  }
}

function countUp(element, from, to) {
  const [text, start] = [element.textContent, performance.now()];
  const separator = text.match(/\D/)?.[0] ?? "";
  const step = () => {
    const share = (performance.now() - start) / 1100;
    const digits = String(Math.round(from + (to - from) * share));
    element.textContent = share < 1 ? digits.replace(/\B(?=(\d{3})+$)/g, separator) : text;
    if (share < 1) requestAnimationFrame(step);
  };
  step();
}

// Shows one child of each element that has `data-turns`, for that many seconds each.
function takeTurns() {
  for (const { children, dataset } of document.querySelectorAll("[data-turns]")) {
    const turn = Math.floor(performance.now() / 1000 / dataset.turns) % children.length;
    [...children].forEach((child, index) => child.classList.toggle("waiting", index !== turn));
  }
}

let slide = -1;
let slideTimer;

// Shows the cabinets and the news for a while, and then the next slide.
function showRoom() {
  clearTimeout(slideTimer);
  const slides = [...byId("slides").children];
  for (const each of slides) each.classList.remove("shown");
  slideTimer = setTimeout(() => {
    slides[++slide % slides.length]?.classList.add("shown");
    slideTimer = setTimeout(showRoom, SLIDE_SECONDS * 1000);
  }, SECONDS_BETWEEN_SLIDES * 1000);
}

const shown = new Map();

function show({ id, html }) {
  if (!id || shown.get(id) === html) return;
  const element = byId(id);
  const before = rowsIn(element);
  shown.set(id, html);
  element.innerHTML = html;
  const title = document.querySelector("h1");
  [document.title, document.documentElement.lang] = [title.textContent, title.lang];
  takeTurns();
  fit(element);
  if (!calm()) move(before, rowsIn(element));
  if (id === "slides" || (id === "news" && document.querySelector("#slides .shown"))) showRoom();
}

// Listens for changes. A link can die without closing, so silence counts as an error too.
function listen() {
  const source = new EventSource("/board/events");
  let watchdog;
  const lost = () => {
    source.close();
    clearTimeout(watchdog);
    byId("stale").hidden = false;
    setTimeout(listen, RETRY_SECONDS * 1000);
  };
  const wait = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(lost, MISSED_HEARTBEATS * document.body.dataset.heartbeat * 1000);
  };
  source.onerror = lost;
  source.onmessage = (event) => {
    wait();
    byId("stale").hidden = true;
    show(JSON.parse(event.data));
  };
  wait();
}

addEventListener("resize", () => fit(document));
document.fonts.addEventListener("loadingdone", () => fit(document));
document.addEventListener("dblclick", () => document.documentElement.requestFullscreen?.());
setInterval(takeTurns, 500);
listen();
