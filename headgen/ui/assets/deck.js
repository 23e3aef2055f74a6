// Shows the tour a step at a time, and plays a step's frames. Nothing here asks the server.
const FRAME_MS = 1500;
const KEYS = {
  ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back", Home: "first", End: "last",
  ArrowDown: "later", ArrowUp: "earlier", " ": "play", e: "unfold", p: "present", Escape: "leave",
};
const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export default function ({ data, parentElement }) {
  // On the window, so that the place outlasts a visit to another page.
  const state = (window.hgTour ??= start());
  const deck =
    parentElement.querySelector(".hg-deck") ??
    parentElement.appendChild(Object.assign(document.createElement("div"), { className: "hg-deck", tabIndex: -1 }));
  const restarted = state.showing !== data.showing;
  Object.assign(state, { deck, showing: data.showing, unsaved: data.unsaved });
  if (deck.shown === data.markup && !restarted) return;
  deck.shown = deck.innerHTML = data.markup;
  deck.querySelectorAll(".hg-art > svg").forEach(measure);
  deck.onclick = (event) => click(state, event);
  deck.onpointermove = () => wake(state);
  show(state, restarted ? 0 : state.at);
  if (restarted) takeKeys(deck);
}

// A drawing's size in its smallest type, by which the style sheet keeps that type readable.
function measure(drawing) {
  const sized = [drawing, ...drawing.querySelectorAll("[font-size]")];
  const smallest = Math.min(...sized.map((one) => one.getAttribute("font-size")));
  drawing.style.setProperty("--across", drawing.viewBox.baseVal.width / smallest);
  drawing.style.setProperty("--down", drawing.viewBox.baseVal.height / smallest);
}

// From the list or the button that chose the article. A dialog hands the focus back as it closes.
function takeKeys(deck) {
  const isCovered = document.querySelector("[data-testid=stDialog]");
  const take = () => deck.focus({ preventScroll: true });
  if (!isCovered) take();
  setTimeout(() => (isCovered ? takeKeys(deck) : take()), 20);
}

function start() {
  const state = { at: 0, frame: 0 };
  document.addEventListener("keydown", (event) => press(state, event));
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(state, false));
  window.addEventListener("beforeunload", (event) => state.unsaved && event.preventDefault());
  window.addEventListener("resize", () => state.deck.isConnected && fit(state));
  return state;
}

const slides = (state) => [...state.deck.querySelectorAll("section")];
const slide = (state) => slides(state)[state.at];
const frames = (state) => [...slide(state).querySelectorAll(".hg-frame")];
const control = (state, act) => state.deck.querySelector(`footer [data-act=${act}]`);
const presenting = (state) => state.deck.classList.contains("hg-presenting");

const ACTS = {
  next: (state) => state.at < slides(state).length - 1 && show(state, state.at + 1),
  back: (state) => state.at > 0 && show(state, state.at - 1),
  first: (state) => show(state, 0),
  last: (state) => show(state, Infinity),
  later: (state) => step(state, 1),
  earlier: (state) => step(state, -1),
  play: (state) => (state.timer ? pause(state) : play(state)),
  unfold: (state) => unfold(state, !slide(state).classList.contains("hg-unfolded")),
  present: (state) => present(state, !presenting(state)),
  leave: (state) => present(state, false),
};

function click(state, { target, detail }) {
  const button = target.closest("button");
  if (!button) return;
  if (detail) button.blur(); // or the space bar would click it again
  const { act, chapter } = button.dataset;
  if (act) ACTS[act](state);
  else show(state, slides(state).findIndex((one) => one.dataset.chapter === chapter));
}

function press(state, event) {
  const act = KEYS[event.key] ?? KEYS[event.key?.toLowerCase()];
  if (!act || !state.deck.isConnected || event.ctrlKey || event.metaKey || event.altKey) return;
  const busy = "input, textarea, [role=dialog], [role=menu], [role=listbox], [data-testid=stPopoverBody]";
  // A closed list has no use for the keys that change the step.
  const isFree = event.target.ariaExpanded === "false" && ["next", "back"].includes(act);
  if (!isFree && event.target.closest(event.key === " " ? `button, a, ${busy}` : busy)) return;
  if (act !== "leave") event.preventDefault();
  ACTS[act](state);
}

function show(state, wanted) {
  const all = slides(state);
  state.at = Math.min(wanted, all.length - 1);
  all.forEach((one, at) => (one.hidden = at !== state.at));
  for (const jump of state.deck.querySelectorAll("nav button"))
    jump.ariaCurrent = jump.dataset.chapter === slide(state).dataset.chapter ? "step" : null;
  state.deck.querySelector("output").value = `${state.at + 1} of ${all.length}`;
  state.deck.style.setProperty("--done", (state.at + 1) / all.length);
  control(state, "back").disabled = state.at === 0;
  control(state, "next").disabled = state.at === all.length - 1;
  control(state, "unfold").disabled = !slide(state).querySelector(".hg-equations");
  control(state, "unfold").hidden = !state.deck.querySelector(".hg-equations");
  pause(state);
  draw(state, Infinity);
  unfold(state, false);
  if (!calm()) play(state);
}

// Shrinks the type of a step that is too full, as a very long sentence makes it. The style sheet
// stops it at the least size that a room can read, and what is then left over scrolls.
function fit(state) {
  const boxes = slide(state).querySelectorAll(".hg-frame, .hg-side, .hg-art, .hg-equations");
  const overflows = (box) => box.scrollHeight > box.clientHeight + 2;
  for (let size = 100; size >= 60; size -= 5) {
    slide(state).style.setProperty("--fit", `${size}%`);
    if (![...boxes].some(overflows)) break;
  }
}

function draw(state, wanted) {
  const all = frames(state);
  state.frame = Math.max(0, Math.min(wanted, all.length - 1));
  all.forEach((one, at) => (one.hidden = at !== state.frame));
}

// Goes a frame on or back. A path that has grown is drawn out from where it ended.
function advance(state, by) {
  const path = () => [...frames(state)[state.frame].querySelectorAll("polyline")].at(-1);
  const before = path()?.getTotalLength();
  draw(state, state.frame + by);
  const length = path()?.getTotalLength();
  if (length > before && !calm())
    path().animate({ strokeDasharray: [`${before} ${length}`, `${length} ${length}`] }, FRAME_MS / 3);
}

function step(state, by) {
  pause(state);
  const isOver = by > 0 && state.frame === frames(state).length - 1;
  advance(state, isOver ? -Infinity : by);
}

function play(state) {
  const last = frames(state).length - 1;
  if (!last) return;
  if (state.frame === last) draw(state, 0);
  state.timer = setInterval(() => {
    advance(state, 1);
    if (state.frame === last) pause(state);
  }, FRAME_MS);
  slide(state).querySelector("[data-act=play]").textContent = "Pause";
}

function pause(state) {
  state.timer = clearInterval(state.timer);
  for (const button of state.deck.querySelectorAll("[data-act=play]")) button.textContent = "Play";
}

function unfold(state, wanted) {
  const open = wanted && !control(state, "unfold").disabled;
  slide(state).classList.toggle("hg-unfolded", open);
  control(state, "unfold").ariaPressed = open;
  fit(state);
}

function present(state, on) {
  if (on === presenting(state)) return;
  state.deck.classList.toggle("hg-presenting", on);
  state.deck.classList.remove("hg-awake");
  control(state, "present").textContent = on ? "Leave" : "Present";
  if (on) document.activeElement.blur(); // or the space bar would press a button that is covered
  // A browser may refuse the whole screen. The tour then fills its window.
  if (on) state.deck.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  fit(state);
}

// While presenting, the controls show only for a moment after the pointer moves.
function wake(state) {
  state.deck.classList.add("hg-awake");
  clearTimeout(state.sleep);
  state.sleep = setTimeout(() => state.deck.classList.remove("hg-awake"), 2000);
}
