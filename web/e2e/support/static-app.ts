import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** Stands in for the companion web app on a port of its own: a blank page to post messages from, and a picture. */
export class StaticApp {
  private readonly listener = createServer((request, response) => {
    if (request.url?.startsWith("/cdn/")) {
      response.setHeader("Content-Type", "image/svg+xml");
      return response.end('<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3"/>');
    }
    response.setHeader("Content-Type", "text/html");
    response.end(
      '<!doctype html><html lang="fr"><title>Application fictive</title><link rel="icon" href="data:,">',
    );
  });

  get url(): string {
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  async start(): Promise<void> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
  }

  stop(): void {
    this.listener.close();
    this.listener.closeAllConnections();
  }
}
