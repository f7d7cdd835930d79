import { vi } from "vitest";
import { systemClock } from "@/lib/clock";
import { Session, type SessionPorts } from "@/lib/session/session";
import type { Token } from "@/lib/session/tokens";
import { memorySlot } from "./memory-slot";

export const TOKEN_LIFE_MS = 30 * 60_000;

/** What the tabs of one browser share: their storage, their lock, and the server that issues their tokens. */
export class BrowserProfile {
  readonly renew = vi.fn<SessionPorts["renew"]>(async () => this.issue());
  private readonly slot = memorySlot();
  private lock = Promise.resolve();
  private issued = 0;

  /** Tokens are named access-1, access-2, and so on. */
  issue(lifeMs = TOKEN_LIFE_MS): Token {
    return { token: `access-${++this.issued}`, expires: new Date(Date.now() + lifeMs).toISOString() };
  }

  logIn(session: Session, lifeMs = TOKEN_LIFE_MS): void {
    const accessToken = this.issue(lifeMs);
    session.logIn({ accessToken, refreshToken: { token: `refresh-${this.issued}`, expires: "2099-01-01" } });
  }

  openTab(): Session {
    return new Session({
      clock: systemClock,
      slot: this.slot,
      renew: this.renew,
      exclusively: (task) => {
        const turn = this.lock.then(task);
        this.lock = turn.catch(() => undefined);
        return turn;
      },
    });
  }
}
