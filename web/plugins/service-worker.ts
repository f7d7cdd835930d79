import { build, type Plugin } from "vite";
import { SERVICE_WORKER_PATH } from "../src/lib/push/worker-protocol.ts";

/** Bundles the worker apart from the pages, so that it imports no file that the next release removes. */
async function bundle(entry: string): Promise<string> {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { write: false, lib: { entry, name: "worker", formats: ["iife"] } },
  });
  const [built] = [result].flat();
  if (!built || !("output" in built)) throw new Error(`${entry} gave no bundle`);
  return built.output[0].code;
}

/** Publishes the service worker as one script at its fixed address, in the build and in the dev server. */
export function serviceWorker(entry: string): Plugin {
  return {
    name: "encan:service-worker",
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        if (request.url !== SERVICE_WORKER_PATH) return next();
        bundle(entry).then((code) => response.setHeader("Content-Type", "text/javascript").end(code), next);
      });
    },
    async generateBundle() {
      this.emitFile({ type: "asset", fileName: SERVICE_WORKER_PATH.slice(1), source: await bundle(entry) });
    },
  };
}
