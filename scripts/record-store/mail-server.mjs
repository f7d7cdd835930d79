// An SMTP server on loopback, which keeps what it is sent and can go out of order.

import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { until } from "./api.mjs";

export class MailServer {
  isDown = false;
  /** An address that it refuses for good. */
  unknown = "";
  #unread = [];
  #sockets = new Set();
  #server = createServer((socket) => this.#converse(socket));

  static async start() {
    const mail = new MailServer();
    await once(mail.#server.listen(0, "127.0.0.1"), "listening");
    return mail;
  }

  get url() {
    return `smtp://127.0.0.1:${this.#server.address().port}`;
  }

  /** Waits for a mail to this address with a link that holds `words`, and gives the link's token. */
  async token(to, words) {
    const link = new RegExp(`^http\\S*${words}\\S*?([^=/\\s]+)$`, "m");
    const find = () => this.#unread.findIndex((mail) => mail.to === to && link.test(mail.text));
    await until(`a mail to ${to}`, () => find() >= 0);
    return this.#unread.splice(find(), 1)[0].text.match(link)[1];
  }

  close() {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  #converse(socket) {
    let to;
    let lines;
    const answer = (line) => (this.isDown ? socket.destroy() : socket.write(`${line}\r\n`));
    const hear = (line) => {
      if (lines && line === ".") {
        this.#unread.push({ to, text: decode(lines.join("\n")) });
        lines = undefined;
        answer("250 ok");
      } else if (lines) {
        lines.push(line.replace(/^\./, ""));
      } else if (line === "DATA") {
        lines = [];
        answer("354 go on");
      } else if (line.startsWith("RCPT TO:")) {
        to = line.slice("RCPT TO:<".length, -1);
        answer(to === this.unknown ? "550 no such mailbox" : "250 ok");
      } else {
        answer("250 ok");
      }
    };
    this.#sockets.add(socket);
    createInterface({ input: socket, crlfDelay: Number.POSITIVE_INFINITY })
      .on("line", hear)
      .on("error", () => socket.destroy());
    answer("220 fictional");
  }
}

/** The first part of a message, which is its plain text. Only its ASCII is read right. */
function decode(message) {
  const [, encoding, body] = message.match(/Content-Transfer-Encoding: (\S+)\n\n(.*?)\n--/s);
  if (encoding === "base64") return Buffer.from(body, "base64").toString().replaceAll("\r", "");
  if (encoding !== "quoted-printable") return body;
  const character = (_, code) => String.fromCharCode(Number.parseInt(code, 16));
  return body.replaceAll("=\n", "").replace(/=([0-9A-F]{2})/g, character);
}
