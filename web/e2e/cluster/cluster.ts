import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import type { Server } from "../support/server.ts";
import { startNginx } from "./nginx.ts";
import { freePorts, type Programs } from "./programs.ts";

const BINARY = process.env.ENCAN_BIN ?? join(import.meta.dirname, "../../../target/debug/encan");

export interface Node extends Server {
  kill(): Promise<void>;
}

/** As a server, it is what nginx shows. */
export interface Cluster extends Server {
  nodes: Node[];
}

export async function metric({ url, fixture }: Node, name: string): Promise<number> {
  const headers = { Authorization: `Bearer ${fixture.adminToken}` };
  const text = await (await fetch(`${url}/metrics`, { headers })).text();
  return Number(new RegExp(`^encan_${name} (\\S+)$`, "m").exec(text)?.[1]);
}

/** Two nodes on one database, with NATS between them and nginx in front. */
export async function startCluster(programs: Programs, dir: string): Promise<Cluster> {
  const database = process.env.ENCAN_TEST_POSTGRES_URL;
  if (!database) throw new Error("No database: run `scripts/with-postgres npm --prefix web run e2e-cluster`");
  const freePort = freePorts();
  const natsPort = await freePort();
  await programs.start("nats-server", ["--addr", "127.0.0.1", "--port", `${natsPort}`], natsPort);

  const ports = {
    http: await freePort(),
    https: await freePort(),
    nodes: [await freePort(), await freePort()],
  };
  await startNginx(programs, dir, ports);
  const url = `https://127.0.0.1:${ports.https}`;

  const env = {
    ENCAN_SERVER__PUBLIC_URL: url,
    ENCAN_SERVER__TRUSTED_PROXIES: '["127.0.0.1/32"]',
    ENCAN_STORAGE__DIR: join(dir, "data"),
    ENCAN_STORAGE__DATABASE_URL: database,
    ENCAN_CLUSTER__NATS_URL: `nats://127.0.0.1:${natsPort}`,
    ENCAN_AUTH__SECRET: randomUUID(),
  };
  const fixtureFile = join(dir, "fixture.json");
  await promisify(execFile)(BINARY, ["fixture", "--bidders", "3", "--out", fixtureFile], { env });
  const fixture = JSON.parse(await readFile(fixtureFile, "utf8"));

  const nodes: Node[] = [];
  for (const port of ports.nodes) {
    const address = `127.0.0.1:${port}`;
    const own = { ENCAN_SERVER__LISTEN: address, ENCAN_STORAGE__DIR: join(dir, `node-${port}`) };
    const { stop } = await programs.start(BINARY, ["serve"], port, { ...env, ...own });
    const node = { url: `http://${address}`, fixture, stop, kill: () => stop("SIGKILL") };
    await expect.poll(async () => (await fetch(`${node.url}/readyz`)).status).toBe(200);
    await expect.poll(() => metric(node, "nats_connected")).toBe(1);
    nodes.push(node);
  }
  return { url, fixture, nodes, stop: () => programs.stop() };
}
