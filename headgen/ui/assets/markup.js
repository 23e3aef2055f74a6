// Shows `data`, which is markup that headgen wrote and escaped.
export default function ({ data, parentElement }) {
  const host =
    parentElement.querySelector(".hg-markup") ??
    parentElement.appendChild(Object.assign(document.createElement("div"), { className: "hg-markup" }));
  if (host.shown === data) return;
  const focused = host.contains(document.activeElement) && document.activeElement.dataset.pick;
  const scrolled = host.firstElementChild?.scrollLeft;
  host.shown = host.innerHTML = data;
  // A button that was pressed keeps its place and the keyboard's focus in the new markup.
  if (scrolled) host.firstElementChild.scrollLeft = scrolled;
  if (focused) host.querySelector(`button[data-pick="${CSS.escape(focused)}"]`)?.focus();
  for (const button of host.querySelectorAll("[data-copy], [data-copy-field]")) button.onclick = () => copy(button);
  for (const button of host.querySelectorAll(".hg-enlarge")) {
    button.hidden = !document.fullscreenEnabled;
    button.onclick = () => enlarge(button.closest("[class*=st-key-hg-frame]"));
  }
  revealHeadlineWords(host.querySelector(".hg-reader"));
}

// navigator.clipboard exists only on https and localhost; this works on plain http too.
function copy(button) {
  const { copy, copyField } = button.dataset;
  const value = copy ?? document.querySelector(copyField).value.trim().replace(/\s+/g, " ");
  const label = (button.label ??= button.textContent);
  const field = Object.assign(document.createElement("textarea"), { value });
  field.style = "position:fixed;opacity:0";
  document.body.append(field);
  field.select();
  button.textContent = document.execCommand("copy") ? "Copied" : "Not copied";
  field.remove();
  button.focus();
  setTimeout(() => (button.textContent = label), 1500);
}

function enlarge(frame) {
  if (document.fullscreenElement) return document.exitFullscreen();
  frame.style.setProperty("--page", getComputedStyle(document.querySelector(".stApp")).backgroundColor);
  frame.requestFullscreen();
}

function revealHeadlineWords(reader) {
  const first = reader?.querySelector("article mark") ?? reader?.querySelector("article b");
  if (first && first.offsetTop > reader.clientHeight / 2) reader.scrollTop = first.offsetTop - 60;
}
