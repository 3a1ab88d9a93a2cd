// HTTP and WebSocket on loopback, with every socket's bytes counted.

import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import WebSocket from "ws";

const HOST = "127.0.0.1";
// With a timeout of its own, the agent drops an idle connection before the server does.
const agent = new Agent({ keepAlive: true, timeout: 2000 });
const streams = new Set();
let bytesOfClosedStreams = 0;

export async function post(port, path, body) {
  const headers = { "content-type": "application/json" };
  const response = await new Promise((resolve, reject) => {
    request({ host: HOST, port, path, method: "POST", headers, agent }, resolve)
      .on("error", reject)
      .end(JSON.stringify(body));
  });
  const answer = await text(response);
  if (response.statusCode >= 300) throw new Error(`${path}: ${response.statusCode} ${answer}`);
  return JSON.parse(answer);
}

export function connect(port, path) {
  const socket = new WebSocket(`ws://${HOST}:${port}${path}`, {
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
  socket.on("upgrade", ({ socket: stream }) => {
    streams.add(stream);
    stream.on("close", () => {
      streams.delete(stream);
      bytesOfClosedStreams += bytesOf(stream);
    });
  });
  // The close that follows is what gets counted.
  socket.on("error", () => {});
  return socket;
}

/** Both ways, frames and pings included. */
export function socketBytes() {
  return [...streams].reduce((sum, stream) => sum + bytesOf(stream), bytesOfClosedStreams);
}

function bytesOf(stream) {
  return stream.bytesRead + stream.bytesWritten;
}
