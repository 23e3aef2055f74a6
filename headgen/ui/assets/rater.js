// Keeps the rater's token in cookies, and starts each new screen at its top.
export default function ({ data }) {
  const halfAYear = 183 * 24 * 3600;
  const secure = location.protocol === "https:" ? "; secure" : "";
  for (const name of data.cookies) document.cookie = `${name}=${data.token}; max-age=${halfAYear}; path=/; samesite=strict${secure}`;
  const url = new URL(location.href);
  url.searchParams.delete(data.parameter); // so that the address is safe to pass on
  if (url.href !== location.href) history.replaceState(history.state, "", url);
  if (window.headgenScreen !== data.screen) document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
  window.headgenScreen = data.screen;
}
