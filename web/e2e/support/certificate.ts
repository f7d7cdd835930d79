import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

const SELF_SIGNED = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1".split(" ");

/** Writes a self-signed certificate for 127.0.0.1 and its key in a folder, and gives their paths. */
export async function makeCertificate(dir: string) {
  const [certificate, key] = [join(dir, "fullchain.pem"), join(dir, "privkey.pem")];
  const name = ["-addext", "subjectAltName=IP:127.0.0.1"];
  await promisify(execFile)("openssl", [...SELF_SIGNED, ...name, "-keyout", key, "-out", certificate]);
  return { certificate, key };
}
