import { vi } from "vitest";
import type { PrivateMessage } from "@/lib/api/models";
import { systemClock } from "@/lib/clock";
import { LiveLink } from "@/live/live-link";
import type { PollApi } from "@/live/poll-rounds";
import type { ClientMessage, ServerMessage } from "@/live/protocol";
import { BrowserProfile } from "./browser-profile";
import { memorySlot } from "./memory-slot";

/** A tab's real link and session, with the test in the server's place. Needs fake timers. */
export class LinkedTab {
  readonly profile = new BrowserProfile();
  readonly session = this.profile.openTab();
  readonly api = {
    time: vi.fn<PollApi["time"]>(async () => this.serverTime()),
    sales: vi.fn<PollApi["sales"]>(async () => []),
    notices: vi.fn<PollApi["notices"]>(async () => ({
      notices: [],
      ownBids: [],
      nextSince: this.serverTime(),
    })),
  };
  readonly link = new LiveLink({
    clock: systemClock,
    // The longest wait that the jitter allows.
    random: () => 1,
    session: this.session,
    api: this.api,
    noticeSlot: memorySlot(),
  });
  readonly notices: PrivateMessage[] = [];
  /** False for a link that swallows everything without closing. */
  answering = true;
  serverAheadMs = 0;
  private sent: ClientMessage[] = [];

  constructor({ loggedIn = false } = {}) {
    if (loggedIn) this.profile.logIn(this.session);
    this.link.messages.feed.subscribe((notice) => this.notices.push(notice));
    this.link.start();
  }

  get status() {
    return this.link.status.get();
  }

  get socket() {
    return this.link.attempt.get();
  }

  get pollsSent(): number {
    return Object.values(this.api).reduce((sum, call) => sum + call.mock.calls.length, 0);
  }

  /** What the current socket has been sent, of one type. */
  frames(type: ClientMessage["type"]): ClientMessage[] {
    return this.sent.filter((message) => message.type === type);
  }

  /** Accepts the socket that the link is opening. Pings and logins are then answered. */
  async greet(): Promise<void> {
    const socket = this.socket;
    if (!socket) throw new Error("the link is opening no socket");
    this.sent = [];
    this.answering = true;
    socket.send = (frame) => {
      const message: ClientMessage = JSON.parse(frame);
      this.sent.push(message);
      if (this.answering) queueMicrotask(() => this.answer(message));
    };
    this.push({ type: "hello", protocol: 1, serverTime: this.serverTime() });
    await vi.advanceTimersByTimeAsync(0);
  }

  /** Lets time pass until the link opens its next socket. */
  async nextAttempt(): Promise<void> {
    const former = this.socket;
    while (!this.socket || this.socket === former) await vi.advanceTimersToNextTimerAsync();
  }

  push(message: ServerMessage): void {
    this.socket?.received(JSON.stringify(message));
  }

  private answer({ type }: ClientMessage): void {
    if (type === "ping") this.push({ type: "pong", serverTime: this.serverTime() });
    if (type === "auth") this.push({ type: "authenticated" });
  }

  private serverTime(): string {
    return new Date(Date.now() + this.serverAheadMs).toISOString();
  }
}
