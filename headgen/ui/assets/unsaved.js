// `data` says whether the visitor has an edit, which a reload or a closed tab would lose.
export default function ({ data }) {
  window.onbeforeunload = data ? (event) => event.preventDefault() : null;
}
