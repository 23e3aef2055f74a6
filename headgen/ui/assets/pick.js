// Reports a click on any element with a `data-pick`, even one that is drawn later.
export default function ({ setTriggerValue }) {
  const report = (event) => {
    const target = event.target.closest("[data-pick]");
    if (target) setTriggerValue("picked", target.dataset.pick);
  };
  // One handler, however often this is mounted.
  document.body.onclick = report;
}
