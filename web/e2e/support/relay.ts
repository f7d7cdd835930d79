import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** `blocked` refuses WebSockets, as some proxies do. `silent` swallows their bytes and closes nothing. */
type Sockets = "open" | "blocked" | "silent";

/** Stands between a browser and the server, to break its WebSockets while plain requests still pass. */
export class Relay {
  private sockets: Sockets = "open";
  private readonly links = new Map<Socket, { isWebSocket: boolean; dead: boolean }>();
  private readonly listener = createServer((browser) => this.accept(browser));

  constructor(private readonly serverPort: number) {}

  get url(): string {
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  async start(): Promise<void> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
  }

  stop(): void {
    this.listener.close();
    for (const browser of this.links.keys()) browser.destroy();
  }

  /** A link that went silent stays so: only a new one gets through. */
  setSockets(sockets: Sockets): void {
    this.sockets = sockets;
    for (const browser of this.links.keys()) this.applyTo(browser);
  }

  private applyTo(browser: Socket): void {
    const link = this.links.get(browser);
    if (!link?.isWebSocket || this.sockets === "open") return;
    link.dead = true;
    if (this.sockets === "blocked") browser.destroy();
  }

  private accept(browser: Socket): void {
    const link = { isWebSocket: false, dead: false };
    const server = connect(this.serverPort, "127.0.0.1");
    this.links.set(browser, link);

    browser.once("data", (request) => {
      link.isWebSocket = String(request).startsWith("GET /ws ");
      this.applyTo(browser);
    });
    browser.on("data", (bytes) => link.dead || server.write(bytes));
    server.on("data", (bytes) => link.dead || browser.write(bytes));
    server.on("close", () => link.dead || browser.end());
    browser.on("close", () => {
      server.destroy();
      this.links.delete(browser);
    });
    // A reset is followed by `close`, which does the tidying.
    for (const side of [browser, server]) side.on("error", () => undefined);
  }
}
