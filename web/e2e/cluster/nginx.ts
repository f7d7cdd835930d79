import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { makeCertificate } from "../support/certificate.ts";
import type { Programs } from "./programs.ts";

const SHIPPED = join(import.meta.dirname, "../../../config/nginx.conf");
const BUFFERS = ["client_body", "proxy", "fastcgi", "scgi", "uwsgi"];

interface Ports {
  http: number;
  https: number;
  nodes: number[];
}

/** The shipped file, with only what belongs to a machine changed: addresses, paths and file limits. */
async function configuration(dir: string, { http, https, nodes }: Ports): Promise<string> {
  const changes: [RegExp, string][] = [
    [/worker_rlimit_nofile \d+/, "worker_rlimit_nofile 1024"],
    [/worker_connections \d+/, "worker_connections 512"],
    [/server 127\.0\.0\.1:8080(.*;)/, nodes.map((port) => `server 127.0.0.1:${port}$1`).join("\n")],
    [/listen 80\b/, `listen 127.0.0.1:${http}`],
    [/listen 443\b/, `listen 127.0.0.1:${https}`],
    [/\/etc\/encan\/tls/g, dir],
    [/\/var\/log\/nginx/, dir],
    [/^http \{/m, ["http {", ...BUFFERS.map((name) => `${name}_temp_path ${join(dir, name)};`)].join("\n")],
  ];
  let text = await readFile(SHIPPED, "utf8");
  for (const [pattern, replacement] of changes) {
    if (text.search(pattern) < 0) throw new Error(`${SHIPPED} no longer has ${pattern}`);
    text = text.replace(pattern, replacement);
  }
  return text;
}

export async function startNginx(programs: Programs, dir: string, ports: Ports): Promise<void> {
  await makeCertificate(dir);
  const file = join(dir, "nginx.conf");
  await writeFile(file, await configuration(dir, ports));
  const globals = `daemon off; pid ${join(dir, "nginx.pid")};`;
  await programs.start("nginx", ["-c", file, "-e", "stderr", "-g", globals], ports.https);
}
