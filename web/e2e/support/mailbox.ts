import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A real SMTP listener on loopback, which keeps what it receives. */
export class Mailbox {
  /** The addresses that it does not know. */
  readonly refused = new Set<string>();
  private readonly received: { to: string[]; mail: ParsedMail }[] = [];
  private readonly smtp = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _session, done) =>
      done(this.refused.has(address) ? new Error("No such user") : null),
    onData: (stream, { envelope }, done) =>
      void simpleParser(stream).then((mail) => {
        this.received.push({ to: envelope.rcptTo.map(({ address }) => address), mail });
        done();
      }, done),
  });

  get url(): string {
    return `smtp://127.0.0.1:${(this.smtp.server.address() as AddressInfo).port}`;
  }

  async start(): Promise<void> {
    // The server hangs up on its pooled connections as it stops.
    this.smtp.on("error", () => undefined);
    await once(this.smtp.listen(0, "127.0.0.1"), "listening");
  }

  stop(): Promise<void> {
    return new Promise((resolve) => this.smtp.close(resolve));
  }

  /** Waits for a mail to this address that links to such a path, and gives the link. */
  async link(address: string, path: string): Promise<string> {
    const find = () =>
      this.received
        .filter(({ to }) => to.includes(address))
        .flatMap(({ mail }) => mail.text?.match(/https?:\S+/g) ?? [])
        .findLast((link) => new URL(link).pathname.startsWith(path));
    await expect.poll(find, { intervals: [100] }).toBeDefined();
    return find() ?? "";
  }

  /** The text of the latest file with this extension that was mailed to this address. */
  attachment(address: string, extension: string): string | undefined {
    return this.received
      .filter(({ to }) => to.includes(address))
      .flatMap(({ mail }) => mail.attachments)
      .findLast(({ filename }) => filename?.endsWith(extension))
      ?.content.toString();
  }

  subjects(address: string): (string | undefined)[] {
    return this.received.filter(({ to }) => to.includes(address)).map(({ mail }) => mail.subject);
  }
}
