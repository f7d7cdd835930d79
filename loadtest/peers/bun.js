// Bun's built-in pub/sub. With --newest-only, bids that arrive together share one message.

import { tls } from "./certificate.js";
import { saleMessage, takeBid, topic } from "./sale.js";

const newestOnly = process.argv.includes("--newest-only");
let publishing = false;

function publish() {
  publishing = false;
  server.publish(topic, JSON.stringify(saleMessage()));
}

function announce() {
  if (!newestOnly) {
    publish();
  } else if (!publishing) {
    publishing = true;
    setImmediate(publish);
  }
}

const server = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  tls,
  idleTimeout: 0,
  fetch(request) {
    if (request.method !== "POST") {
      return server.upgrade(request) ? undefined : new Response(null, { status: 400 });
    }
    const reply = takeBid();
    announce();
    return new Response(reply);
  },
  websocket: {
    // Encan does not compress either.
    perMessageDeflate: false,
    message(socket) {
      socket.subscribe(topic);
      socket.send(JSON.stringify(saleMessage()));
    },
  },
});

console.log(`127.0.0.1:${server.port}`);
