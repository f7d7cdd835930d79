import type { ResourceKey } from "i18next";
import { type LocalePart, localeFilePath } from "./locale-file-path";

export async function fetchMessages(language: string, part: LocalePart): Promise<ResourceKey> {
  const response = await fetch(localeFilePath(language, part));
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
