/** The tokens that a marketplace's own colour replaces. With no colour they are empty, which restores the site's own. */
export const brandColours = (colour: string | null | undefined): Record<string, string> => ({
  "--color-action": colour ?? "",
  "--color-action-deep": colour ? `color-mix(in srgb, ${colour} 78%, black)` : "",
  "--color-action-tint": colour ? `color-mix(in srgb, ${colour} 7%, white)` : "",
});
