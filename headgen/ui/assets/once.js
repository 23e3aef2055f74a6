// The second click of a double click would land on whatever the first has put under the pointer.
export default function () {
  window.hgOnce ??= (event) => {
    if (event.detail > 1 && event.target.closest("[class*=st-key-hg-once]")) event.stopPropagation();
  };
  document.addEventListener("click", window.hgOnce, true);
}
