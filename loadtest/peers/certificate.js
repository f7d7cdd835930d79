// The certificate that the tester has made for this peer. Undefined for a run in the clear.

import { readFileSync } from "node:fs";

const { ENCAN_TLS__CERTIFICATE_FILE: certificate, ENCAN_TLS__KEY_FILE: key } = process.env;

export const tls = certificate ? { cert: readFileSync(certificate), key: readFileSync(key) } : undefined;
