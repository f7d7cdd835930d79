// A push service on the loopback: RFC 8030 towards the server, and Mozilla's autopush protocol towards Firefox.

import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { buffer } from "node:stream/consumers";

const WEBSOCKET_GUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
const TEXT_FRAME = 0x81;

/** It passes on what it is sent as it is. Only the browser has the keys to read it. */
export class PushService {
  url = "";
  readonly pushes: { headers: IncomingHttpHeaders; body: Buffer }[] = [];
  /** The browser's subscriptions, by the id that ends their endpoint. */
  readonly channels = new Set<string>();
  private browser: Duplex | null = null;

  private readonly server = createServer(async (request, response) => {
    const [body, channelID] = [await buffer(request), request.url?.slice(1) ?? ""];
    if (!this.channels.has(channelID)) return response.writeHead(410).end();
    this.pushes.push({ headers: request.headers, body });
    const headers = { encoding: request.headers["content-encoding"] };
    const data = body.toString("base64url");
    this.send({ messageType: "notification", channelID, version: randomUUID(), headers, data });
    response.writeHead(201).end();
  });

  async start(): Promise<void> {
    this.server.on("upgrade", ({ headers }, socket) => this.accept(headers, socket));
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.browser?.destroy();
    this.server.closeAllConnections();
    this.server.close();
  }

  private accept(headers: IncomingHttpHeaders, socket: Duplex): void {
    const proof = createHash("sha1")
      .update(`${headers["sec-websocket-key"]}${WEBSOCKET_GUID}`)
      .digest("base64");
    socket.write(
      "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n" +
        `Sec-WebSocket-Protocol: push-notification\r\nSec-WebSocket-Accept: ${proof}\r\n\r\n`,
    );
    this.browser?.destroy();
    this.browser = socket;
    let unread = Buffer.alloc(0);
    socket.on("error", () => socket.destroy());
    socket.on("data", (bytes: Buffer) => {
      unread = Buffer.concat([unread, bytes]);
      for (let frame = readFrame(unread); frame; frame = readFrame(unread)) {
        if (unread[0] === TEXT_FRAME) this.answer(JSON.parse(frame.text));
        unread = unread.subarray(frame.length);
      }
    });
  }

  private answer({
    messageType,
    channelID,
    uaid,
  }: {
    messageType: string;
    channelID: string;
    uaid?: string;
  }) {
    const done = { messageType, channelID, status: 200 };
    if (messageType === "hello") this.send({ ...done, uaid: uaid ?? randomUUID(), use_webpush: true });
    if (messageType === "register") {
      this.channels.add(channelID);
      this.send({ ...done, pushEndpoint: `${this.url}/${channelID}` });
    }
    if (messageType === "unregister") {
      this.channels.delete(channelID);
      this.send(done);
    }
  }

  private send(message: object): void {
    const text = Buffer.from(JSON.stringify(message));
    const size = text.length < 126 ? [text.length] : [126, text.length >> 8, text.length & 0xff];
    this.browser?.write(Buffer.concat([Buffer.from([TEXT_FRAME, ...size]), text]));
  }
}

/** A client's WebSocket frame of less than 64 KiB, or null if it has not all come. */
function readFrame(bytes: Buffer): { text: string; length: number } | null {
  if (bytes.length < 6) return null;
  const shortSize = bytes.readUInt8(1) & 0x7f;
  const [size, maskAt] = shortSize < 126 ? [shortSize, 2] : [bytes.readUInt16BE(2), 4];
  const length = maskAt + 4 + size;
  if (bytes.length < length) return null;
  const masked = bytes.subarray(maskAt + 4, length);
  const text = Buffer.from(masked.map((byte, index) => byte ^ bytes.readUInt8(maskAt + (index % 4))));
  return { text: text.toString(), length };
}
