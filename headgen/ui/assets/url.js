// Streamlit clears the URL before it changes page, and would make that a step for the Back button.
history.pushState = (state, title, url) => {
  const isSamePage = new URL(url, location).pathname === location.pathname;
  History.prototype[isSamePage ? "replaceState" : "pushState"].call(history, state, title, url);
};

// `data.parameters` maps each setting's name to its value, or to null if it is at its default.
export default function ({ data }) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(data.parameters)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}
