import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { LOCALE_PARTS, type LocalePart, localeFilePath } from "../src/lib/i18n/locale-file-path.ts";

const partOf = (file: string): LocalePart => LOCALE_PARTS.find((part) => file.startsWith(part)) ?? "common";

/** A language's groups of messages, from all the files of its folder or from those of one part. */
export function readLanguage(folder: string, part?: LocalePart): Record<string, Record<string, string>> {
  const files = readdirSync(folder)
    .filter((file) => !part || partOf(file) === part)
    .map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));
  return Object.assign({}, ...files);
}

/** Publishes each part of each language as one file at its fixed address, in the build and in the dev server. */
export function localeFiles(folder: string): Plugin {
  const published = () =>
    readdirSync(folder).flatMap((language) =>
      LOCALE_PARTS.map((part) => ({
        path: localeFilePath(language, part),
        read: () => JSON.stringify(readLanguage(join(folder, language), part)),
      })),
    );

  return {
    name: "encan:locale-files",
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const file = published().find(({ path }) => path === request.url);
        if (!file) return next();
        response.setHeader("Content-Type", "application/json");
        response.end(file.read());
      });
      server.watcher.on("change", (file) => {
        if (file.startsWith(folder)) server.ws.send({ type: "full-reload" });
      });
    },
    generateBundle() {
      for (const { path, read } of published()) {
        this.emitFile({ type: "asset", fileName: path.slice(1), source: read() });
      }
    },
  };
}
