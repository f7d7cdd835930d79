import { type Clock, Timer } from "../clock";
import { Emitter } from "../emitter";
import type { Slot } from "../json-storage";
import { Observable } from "../observable";
import { expiryMs, isRenewable, loginOf, parseTokens, renewalDueMs, type Token, type Tokens } from "./tokens";

export interface SessionPorts {
  clock: Clock;
  /** Shared by every tab. */
  slot: Slot;
  /** Runs a task while no other tab does. */
  exclusively(task: () => Promise<void>): Promise<void>;
  /** By the cookie if there is no token. Gives null on a definite refusal, and rejects on any other failure. */
  renew(refreshToken: string | undefined): Promise<Token | null>;
}

const SHORTEST_WAIT_MS = 1000;
const RETRY_MS = 10_000;

export class Session {
  /** Changes with each login and logout, in any tab, but not with a renewal. Null for a visitor. */
  readonly loginId = new Observable<number | null>(null);
  readonly currentToken = new Observable<string | null>(null);
  /** The server refused to renew, so the user was logged out. */
  readonly ended = new Emitter();

  private readonly timer: Timer;
  private now: () => number;
  private tokens: Tokens | null = null;
  private renewal: Promise<void> | null = null;
  private logins = 0;

  constructor(private readonly ports: SessionPorts) {
    this.timer = new Timer(ports.clock);
    this.now = () => ports.clock.now();
    this.reload();
  }

  /** Expiry dates are the server's, so they are best judged by its clock. */
  setExpiryClock(now: () => number): void {
    this.now = now;
  }

  logIn(tokens: Tokens): void {
    this.save({ ...tokens, obtainedAtMs: this.now() });
  }

  logOut(): void {
    this.save(null);
  }

  /** Takes up what another tab stored, and resets the timer, which stands still while the device sleeps. */
  reload(): void {
    const previous = this.tokens;
    const tokens = parseTokens(this.ports.slot.read());
    this.tokens = tokens;
    if (loginOf(tokens) !== loginOf(previous)) this.loginId.set(tokens ? ++this.logins : null);
    this.currentToken.set(tokens?.accessToken.token ?? null);

    if (tokens) this.scheduleCheck(Math.max(SHORTEST_WAIT_MS, renewalDueMs(tokens) - this.now()));
    else this.timer.clear();
  }

  /** Waits for a renewal only if the token has expired, so that a last-second bid is not held up by one. */
  async accessToken(): Promise<string | null> {
    const tokens = this.tokens;
    if (tokens && this.now() >= renewalDueMs(tokens)) {
      const renewal = this.renewOnce(tokens.accessToken.token);
      if (this.now() >= expiryMs(tokens)) await renewal;
    }
    return this.currentToken.get();
  }

  /** The token to try in place of one that the server refused, or null if there is no other. */
  async replace(refused: string): Promise<string | null> {
    await this.renewOnce(refused);
    const token = this.currentToken.get();
    return token === refused ? null : token;
  }

  private scheduleCheck(delayMs: number): void {
    this.timer.set(delayMs, () => {
      this.reload();
      void this.accessToken();
    });
  }

  private renewOnce(stale: string): Promise<void> {
    this.renewal ??= this.ports
      .exclusively(() => this.renew(stale))
      .catch(() => this.scheduleCheck(RETRY_MS))
      .finally(() => {
        this.renewal = null;
      });
    return this.renewal;
  }

  private async renew(stale: string): Promise<void> {
    this.reload();
    const tokens = this.tokens;
    if (tokens?.accessToken.token !== stale) return;

    const accessToken = isRenewable(tokens) && (await this.ports.renew(tokens.refreshToken?.token));
    // A logout or another login during the call wins over its answer.
    this.reload();
    if (this.currentToken.get() !== stale) return;

    if (accessToken) {
      this.logIn({ ...tokens, accessToken });
    } else {
      this.logOut();
      this.ended.emit();
    }
  }

  private save(tokens: Tokens | null): void {
    this.ports.slot.write(tokens);
    this.reload();
  }
}
