/** The options of a browser on a phone. */
export const PHONE = { viewport: { width: 390, height: 664 } };
