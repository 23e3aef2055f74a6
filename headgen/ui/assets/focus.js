// Puts the cursor after `data.text`, once the field shows it. Streamlit draws its fields late.
const PATIENCE_MS = 5000;

export default function ({ data }) {
  if (!data) return;
  const end = performance.now() + PATIENCE_MS;
  const attempt = () => {
    const field = document.querySelector(data.field);
    if (field?.value === data.text) {
      field.focus();
      field.setSelectionRange(data.text.length, data.text.length);
    } else if (performance.now() < end) requestAnimationFrame(attempt);
  };
  requestAnimationFrame(attempt);
}
