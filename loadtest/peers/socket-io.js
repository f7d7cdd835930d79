// A Socket.IO room, tuned as for production: WebSocket only, no compression, and bufferutil installed.

import { createServer as createPlainServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { Server } from "socket.io";
import { tls } from "./certificate.js";
import { saleMessage, takeBid, topic } from "./sale.js";

const createServer = tls ? createSecureServer : createPlainServer;
const http = createServer({ ...tls, keepAliveTimeout: 0 }, (request, response) => {
  request.resume();
  response.end(takeBid());
  io.to(topic).emit("sale", saleMessage());
});

const io = new Server(http, { transports: ["websocket"], perMessageDeflate: false, serveClient: false });

// The upgrade request would otherwise stay in memory for as long as its socket.
io.engine.on("connection", (connection) => {
  connection.request = null;
});

io.on("connection", (socket) => {
  socket.on("subscribe", () => {
    socket.join(topic);
    socket.emit("sale", saleMessage());
  });
});

http.listen(0, "127.0.0.1", () => console.log(`127.0.0.1:${http.address().port}`));
