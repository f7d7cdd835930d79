export const UNSAFE_REDIRECT = "Trying to redirect to unsafe url";

/** The path that `target` names on this site, or null if following it could leave the site. */
export function safeRedirect(target: string | null, origin: string): string | null {
  if (!target || !(/^\/(?!\/)/.test(target) || target.startsWith(origin))) return null;
  try {
    // Parsing catches what a prefix test cannot: browsers read "/\host" and "/<tab>/host" as "//host".
    const url = new URL(target, origin);
    if (url.origin !== origin || url.pathname.startsWith("//")) return null;
    return url.pathname + url.search + url.hash;
  } catch {
    return null;
  }
}
