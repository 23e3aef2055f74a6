// Asks before a reload drops `data.unsaved`, and says so when the server has lost it or a download fails.
const RESTARTED = "The dashboard was restarted, or this tab was offline too long";

export default function ({ data, setTriggerValue }) {
  const state = (window.hgSession ??= start(data));
  if (data.session !== state.session && state.unsaved.length)
    tell(`${RESTARTED}, and your ${new Intl.ListFormat("en").format(state.unsaved)} went with it.`);
  if (data.refusal) tell(`That file was not made. ${data.refusal}`);
  else if (state.failed && state.clickedIn !== data.session) tell(`${RESTARTED}. That file was not made: ask for it again.`);
  Object.assign(state, data, { failed: false, rerun: () => setTriggerValue("failed", true) });
}

function start(data) {
  const state = { ...data };
  window.addEventListener("beforeunload", (event) => state.unsaved.length && event.preventDefault());
  const note = ({ target }) => {
    if (!target.closest("[data-testid=stDownloadButton]")) return;
    document.querySelector(".hg-notice")?.remove();
    state.clickedIn = state.session;
  };
  document.addEventListener("click", note, true);
  // Streamlit does not run the page when a download fails. A run gives the reason, and buttons that work.
  new MutationObserver(() => {
    const error = document.querySelector("[data-testid=stDownloadButtonError]");
    if (!error || error === state.error) return;
    Object.assign(state, { error, failed: true }).rerun();
  }).observe(document.body, { childList: true, subtree: true });
  return state;
}

function tell(text) {
  const make = (tag, fields) => Object.assign(document.createElement(tag), fields);
  let notice = document.querySelector(".hg-notice");
  if (!notice) {
    notice = document.body.appendChild(make("div", { className: "hg-notice", role: "alert" }));
    notice.append(make("button", { textContent: "Close", onclick: () => notice.remove() }));
  }
  notice.lastChild.before(make("p", { textContent: text }));
}
