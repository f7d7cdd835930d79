import { once } from "node:events";
import { connect, type Socket } from "node:net";

/** A client of Firefox's own remote protocol, which also reaches the browser's windows and notifications. */
export class Marionette {
  private readonly awaited = new Map<number, (error: { message: string } | null, result: unknown) => void>();
  private unread = Buffer.alloc(0);
  private commands = 0;

  private constructor(private readonly socket: Socket) {
    socket.on("data", (bytes) => this.receive(bytes));
    socket.on("error", () => socket.destroy());
    socket.on("close", () => {
      for (const settle of this.awaited.values()) settle({ message: "Firefox has gone" }, null);
    });
  }

  static async open(port: number): Promise<Marionette> {
    const socket = connect(port, "127.0.0.1");
    // Firefox greets first.
    await once(socket, "data");
    return new Marionette(socket);
  }

  send<Result>(command: string, parameters: object = {}): Promise<Result> {
    const id = ++this.commands;
    const packet = JSON.stringify([0, id, command, parameters]);
    this.socket.write(`${Buffer.byteLength(packet)}:${packet}`);
    return new Promise((resolve, reject) =>
      this.awaited.set(id, (error, result) =>
        error ? reject(new Error(`${command}: ${error.message}`)) : resolve(result as Result),
      ),
    );
  }

  /** A packet is its length in bytes, a colon and JSON. */
  private receive(bytes: Buffer): void {
    this.unread = Buffer.concat([this.unread, bytes]);
    for (let colon = this.unread.indexOf(":"); colon > 0; colon = this.unread.indexOf(":")) {
      const end = colon + 1 + Number(this.unread.toString("ascii", 0, colon));
      if (this.unread.length < end) return;
      const [, id, error, result] = JSON.parse(this.unread.toString("utf8", colon + 1, end));
      this.unread = this.unread.subarray(end);
      this.awaited.get(id)?.(error, result);
      this.awaited.delete(id);
    }
  }
}
