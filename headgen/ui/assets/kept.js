// Holds `data.text`, and hands it to a server that has lost the session in which it was given.
export default function ({ data, setTriggerValue }) {
  const kept = (window.hgKept ??= {})[data.name];
  const isLost = kept && kept.session !== data.session && kept.text !== data.text;
  if (isLost && !data.returned) setTriggerValue("text", kept.text);
  else window.hgKept[data.name] = data;
}
