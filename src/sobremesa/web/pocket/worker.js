// Runs `pocket/host.py` under Pyodide, and passes messages between it and `host.js`.
import { Database, problemOf } from "./database.js";

const PACKAGES = "/packages";
const READS_A_FILE = /^(decks|studio\/\w+\/file)/;

/** @type {any} */
let python;
/** @type {any} */
let host;
let runtime = "";
/** @type {Promise<void> | null} */
let deckReaders = null;
/** The open sockets, by id. @type {Map<number, any>} */
const transports = new Map();

/** @type {Record<string, (message: any) => unknown>} */
const HANDLERS = {
  start,
  request,
  connect({ id, code }) {
    const deliver = (/** @type {string} */ text) => postMessage({ type: "message", id, text });
    const closed = (/** @type {number} */ closeCode) => {
      const transport = transports.get(id);
      transports.delete(id);
      // Python is still inside one of its methods.
      setTimeout(() => transport.destroy());
      postMessage({ type: "closed", id, closeCode });
    };
    transports.set(id, host.connect(code, deliver, closed));
  },
  send: ({ id, text }) => transports.get(id)?.hear(text),
  hangUp: ({ id }) => transports.get(id)?.cut(),
};

addEventListener("message", async ({ data }) => {
  try {
    await HANDLERS[data.type](data);
  } catch (error) {
    console.error(error);
    postMessage({ type: "failed" });
  }
});

/** @param {{ runtime: string, build: string, database: { name: string, owner: string } }} settings */
async function start(settings) {
  runtime = settings.runtime;
  const ownCode = new URL("../sobremesa.zip.xz", import.meta.url).href;
  const archives = [`${runtime}msgspec.zip.xz`, ownCode];
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const [started, ...packages] = await Promise.all([
    loadPyodide({ indexURL: runtime, env: { PYTHONPATH: PACKAGES } }),
    ...archives.map(download),
  ]);
  python = started;
  for (const archive of packages) unpack(archive);
  const database = new Database(settings.database.name, settings.database.owner);
  host = await python.pyimport("sobremesa.pocket.host").start(forPython(database), settings.build);
  postMessage({ type: "ready" });
}

/** @param {{ id: number, method: string, path: string, token?: string, body: Blob | string }} asked */
async function request({ id, method, path, token, body }) {
  if (READS_A_FILE.test(path)) {
    deckReaders ??= download(`${runtime}readers.zip.xz`).then(unpack);
    await deckReaders;
  }
  const isText = typeof body === "string";
  const bytes = python.toPy(isText ? new TextEncoder().encode(body) : await body.arrayBuffer());
  const answer = await host.answer(method, path, token, bytes);
  const [status, text] = answer.toJs();
  for (const proxy of [bytes, answer]) proxy.destroy();
  postMessage({ type: "answer", id, status, text });
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.arrayBuffer();
}

/** @param {ArrayBuffer} archive */
function unpack(archive) {
  const packed = python.toPy(archive);
  const zipped = python.pyimport("lzma").decompress(packed);
  python.unpackArchive(zipped.toJs(), "zip", { extractDir: PACKAGES });
  for (const proxy of [packed, zipped]) proxy.destroy();
  python.runPython("import importlib; importlib.invalidate_caches()");
}

/** See `Database` in `pocket/store.py`. @param {Database} database */
function forPython(database) {
  /** @type {string | null} */
  let told = null;
  /** @param {Promise<unknown>} writing */
  async function isWritten(writing) {
    const problem = await writing.then(() => null, problemOf);
    if (problem !== told) postMessage({ type: "storage", problem });
    told = problem;
    return !problem;
  }
  return {
    tables: async () => JSON.stringify(Object.fromEntries(await database.entries("tables"))),
    /** @param {string} code @param {number} afterSeq */
    moves: async (code, afterSeq) => `[${await database.moves(code, afterSeq)}]`,
    /** @param {string} code @param {string | undefined} table @param {string} moves */
    write: (code, table, moves) => isWritten(database.writeTable(code, table, JSON.parse(moves))),
    /** @param {string} code */
    erase: (code) => isWritten(database.eraseTable(code)),
  };
}
