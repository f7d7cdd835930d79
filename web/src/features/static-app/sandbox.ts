/** The app keeps its origin, by which its messages are known, but can only move this page by asking. */
export const SANDBOX = "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox";
