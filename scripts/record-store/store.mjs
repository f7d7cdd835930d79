// A throw-away store, served by the release that is being recorded.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The settings that show in the answers, so the test that opens the store takes them too. */
export const SETTINGS = {
  "server.public_url": "http://encan.invalid",
  "paybox.simulator": "true",
  "auth.access_token_seconds": "2000000",
};

const HOLD_JOBS = {
  sqlite: "CREATE TRIGGER hold_jobs BEFORE UPDATE ON jobs BEGIN SELECT RAISE(IGNORE); END",
  postgres: `CREATE FUNCTION hold_jobs() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
    CREATE TRIGGER hold_jobs BEFORE UPDATE ON jobs FOR EACH ROW EXECUTE FUNCTION hold_jobs()`,
};

export class Store {
  #home = mkdtempSync(join(tmpdir(), "encan-"));
  #data = join(this.#home, "data");
  #binary;
  #databaseUrl;
  #env;
  #server;

  constructor(binary, databaseUrl, smtpUrl) {
    const settings = {
      ...SETTINGS,
      "server.listen": "127.0.0.1:0",
      "storage.dir": this.#data,
      "storage.database_url": databaseUrl,
      "limits.rate_limits": "false",
      "outage.enabled": "false",
      "mail.smtp_url": smtpUrl,
      "mail.alert_period_seconds": "2",
      "log.filter": "error",
    };
    const variable = ([key, value]) => [`ENCAN_${key.replace(".", "__").toUpperCase()}`, value];
    this.#env = { ...process.env, ...Object.fromEntries(Object.entries(settings).map(variable)) };
    delete this.#env.ENCAN_TEST_POSTGRES_URL;
    this.#binary = binary;
    this.#databaseUrl = databaseUrl;
    mkdirSync(this.#data);
    writeFileSync(join(this.#data, "secret"), "the secret of a fictional store, published with the tests");
  }

  run(args, input = "") {
    return execFileSync(this.#binary, args, { env: this.#env, cwd: this.#home, input, encoding: "utf8" });
  }

  /** Gives the server's address. */
  async serve() {
    this.#server = spawn(this.#binary, ["serve"], { env: this.#env, stdio: ["ignore", "pipe", "inherit"] });
    const [greeting] = await once(this.#server.stdout, "data");
    return greeting.toString().match(/http:\/\/\S+/)[0];
  }

  async stop() {
    if (this.#server?.kill()) await once(this.#server, "exit");
  }

  sql(statement) {
    const [program, ...args] = this.#databaseUrl
      ? ["psql", "-qAt", "-v", "ON_ERROR_STOP=1", this.#databaseUrl, "-c"]
      : ["sqlite3", "-cmd", ".timeout 10000", join(this.#data, "encan.sqlite")];
    return execFileSync(program, [...args, statement], { encoding: "utf8" }).trim();
  }

  /** A worker claims a job by updating its row. While updates are ignored, every new job waits. */
  holdJobs() {
    this.sql(HOLD_JOBS[this.#databaseUrl ? "postgres" : "sqlite"]);
  }

  releaseJobs() {
    this.sql(this.#databaseUrl ? "DROP FUNCTION hold_jobs CASCADE" : "DROP TRIGGER hold_jobs");
  }

  /** Backs the store up as docs/backup.md says. The simulator's ledger stands for the card provider's. */
  saveTo(folder) {
    const data = join(folder, "data");
    if (this.#databaseUrl) {
      const options = ["--no-owner", "--no-privileges", "--rows-per-insert=1000"];
      const dump = execFileSync("pg_dump", [...options, this.#databaseUrl], { encoding: "utf8" });
      // Comments and psql's own commands go, so that any client can load the rest.
      const statements = dump.replace(/^(--|\\(un)?restrict ).*\n/gm, "").replace(/\n{3,}/g, "\n\n");
      writeFileSync(join(folder, "dump.sql"), `${statements.trim()}\n`);
      cpSync(join(this.#data, "files"), join(data, "files"), { recursive: true });
      cpSync(join(this.#data, "secret"), join(data, "secret"));
    } else {
      this.run(["backup", data]);
    }
    cpSync(join(this.#data, "paybox-simulator/ledger.json"), join(folder, "card-provider.json"));
  }

  async discard() {
    await this.stop();
    rmSync(this.#home, { recursive: true });
  }
}
