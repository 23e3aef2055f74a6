// The owner's links of the studies made in this browser. They are kept there, so they outlast the session.
const PREFIX = "headgen-study-";
const make = (tag, fields) => Object.assign(document.createElement(tag), fields);

export default function ({ data, parentElement }) {
  for (const [code, study] of Object.entries(data.changes))
    if (study) localStorage.setItem(PREFIX + code, JSON.stringify(study));
    else localStorage.removeItem(PREFIX + code);
  if (!data.listed) return;
  const list = parentElement.querySelector(".hg-owned") ?? parentElement.appendChild(make("div", { className: "hg-owned" }));
  list.replaceChildren(...Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).sort().map(row));
}

function row(key) {
  const { title, url } = JSON.parse(localStorage.getItem(key));
  const row = make("div", { className: "hg-link" });
  const forget = () => {
    if (!confirm(`Forget “${title}” in this browser? You will need its secret link to open it.`)) return;
    localStorage.removeItem(key);
    row.remove();
  };
  row.append(
    make("b", { textContent: `Your study: ${title}` }),
    make("a", { textContent: "Open", href: url, target: "_blank", rel: "noreferrer" }),
    make("button", { textContent: "Forget", onclick: forget }),
  );
  return row;
}
