/** Some browsers read the address only once the user has chosen where to save. */
const KEEP_MS = 60_000;

/** Hands the browser a file that was fetched with a token, which a plain link could not send. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
