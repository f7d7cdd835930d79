import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const BINARY = process.env.ENCAN_BIN ?? join(import.meta.dirname, "../../../target/debug/encan");
const BIDDERS = 200;

export interface Server {
  url: string;
  fixture: { adminToken: string; seller: { token: string }; bidders: { clientId: number; token: string }[] };
  createAdministrator(email: string, password: string): Promise<void>;
  /** Comes back at the same address. */
  restart(): Promise<void>;
  /** Takes a backup now, stays down until that time, and comes back on the backup at the same address. */
  restoreAt(timeMs: number): Promise<void>;
  stop(): Promise<void>;
}

async function serve(env: Record<string, string>, demo: boolean) {
  const child = spawn(BINARY, demo ? ["serve", "--demo"] : ["serve"], { env });
  const exited = once(child, "close");
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  const [greeting] = await Promise.race([once(child.stdout, "data"), exited]);
  const url = /https?:\/\/[\d.:]+/.exec(String(greeting))?.[0];
  if (!url) throw new Error(`The server did not start:\n${log}`);
  return {
    url,
    async stop() {
      child.kill();
      await exited;
    },
  };
}

/** Runs the real binary on a free port and a new store: a test store with its fixture, the demo, or an empty one. */
export async function startServer(
  settings: Record<string, string>,
  { demo = false, empty = false } = {},
): Promise<Server> {
  if (!existsSync(BINARY)) throw new Error(`No server at ${BINARY}: run \`cargo build\`, or set ENCAN_BIN`);
  const dir = await mkdtemp(join(tmpdir(), "encan-e2e-"));
  // Nothing is inherited, so that a developer's own ENCAN_ settings cannot point the tests at his database.
  const env = {
    ENCAN_SERVER__LISTEN: "127.0.0.1:0",
    ENCAN_STORAGE__DIR: dir,
    ENCAN_LIMITS__RATE_LIMITS: "false",
    // A stall of a busy test machine would otherwise extend the sale whose close a test waits for.
    ENCAN_OUTAGE__ENABLED: "false",
    ...settings,
  };
  const fixtureFile = join(dir, "fixture.json");
  const hasFixture = !demo && !empty;
  if (hasFixture)
    await promisify(execFile)(BINARY, ["fixture", "--bidders", `${BIDDERS}`, "--out", fixtureFile], { env });

  let running = await serve(env, demo);
  const { url } = running;
  const serveAgain = () => serve({ ...env, ENCAN_SERVER__LISTEN: new URL(url).host }, demo);

  return {
    url,
    fixture: hasFixture ? JSON.parse(await readFile(fixtureFile, "utf8")) : null,
    async createAdministrator(email, password) {
      const command = promisify(execFile)(BINARY, ["admin", "create", "--email", email], { env });
      command.child.stdin?.end(`${password}\n`);
      await command;
    },
    async restart() {
      await running.stop();
      running = await serveAgain();
    },
    async restoreAt(timeMs) {
      const backup = await mkdtemp(join(tmpdir(), "encan-e2e-backup-"));
      await promisify(execFile)(BINARY, ["backup", backup], { env });
      await running.stop();
      await sleep(Math.max(0, timeMs - Date.now()));
      await promisify(execFile)(BINARY, ["restore", "--force", backup], { env });
      await rm(backup, { recursive: true });
      running = await serveAgain();
    },
    async stop() {
      await running.stop();
      await rm(dir, { recursive: true });
    },
  };
}
