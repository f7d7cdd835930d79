const LONGEST = 500;

/**
 * A return address as the server will put it in a mail's link: in its few characters, and short enough.
 * A long search loses its filters, but neither its page nor the heart that was tapped.
 */
export function mailedPath(returnUrl: string | undefined): string | undefined {
  if (!returnUrl) return undefined;
  // The browser has already encoded all that is not ASCII.
  const whole = returnUrl
    .replace(/#.*/, "")
    .replace(/[^\w/.,?=&%+-]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
  const [path] = whole.split("?");
  const wish = /[?&](favori=\d+)/.exec(whole)?.[1];
  return [whole, wish ? `${path}?${wish}` : path].find(
    (candidate) => candidate && candidate.length <= LONGEST,
  );
}
