import type { Clock } from "@/lib/clock";
import type { Session } from "@/lib/session/session";
import { Throttle } from "@/lib/throttle";
import type { ClientMessage } from "./protocol";

/** Keeps a server that refuses every fresh token from causing a loop of renewals. */
const REPLACEMENT_REST_MS = 5000;

/** Keeps the socket logged in with the session's newest token. */
export class SocketLogin {
  private readonly replacement: Throttle;
  private open = false;
  private sentToken: string | null = null;
  private accepted = false;

  constructor(
    clock: Clock,
    private readonly session: Session,
    private readonly since: () => string | undefined,
    private readonly send: (message: ClientMessage) => void,
  ) {
    this.replacement = new Throttle(clock, REPLACEMENT_REST_MS, () => this.replaceToken());
  }

  get receivingNotices(): boolean {
    return this.accepted;
  }

  get hasSentToken(): boolean {
    return this.sentToken !== null;
  }

  socketOpened(): void {
    this.open = true;
    void this.sendToken();
  }

  socketDropped(): void {
    this.open = false;
    this.sentToken = null;
    this.accepted = false;
    this.replacement.cancel();
  }

  async sendToken(): Promise<void> {
    const token = await this.session.accessToken();
    if (!this.open || !token || token === this.sentToken) return;
    this.sentToken = token;
    this.send({ type: "auth", token, since: this.since() });
  }

  tokenAccepted(): void {
    this.accepted = true;
  }

  tokenRefused(): void {
    this.accepted = false;
    this.replacement.request();
  }

  /** A new token is sent when the session announces it; until the server takes one, this asks again. */
  private async replaceToken(): Promise<void> {
    if (this.accepted || !this.sentToken) return;
    await this.session.replace(this.sentToken);
    if (this.open) this.replacement.request();
  }
}
