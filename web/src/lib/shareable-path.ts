/** These pages carry a secret, or a person's name, in the rest of their address. */
const PRIVATE_PAGE =
  /^\/(reset-password|validation-email|welcome|newsletter|unsubscribe|invitation)(?![\w-])/i;

/** A page's address as it may be logged or handed to analytics. */
export function shareablePath(pathAndQuery: string): string {
  // The header's login link carries the page in view along.
  return PRIVATE_PAGE.exec(pathAndQuery)?.[0] ?? pathAndQuery.replace(/(%2Finvitation)%2F[^&]*/i, "$1");
}
