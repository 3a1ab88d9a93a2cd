// JSON Patch, as far as the server uses it: `add` and `remove`.

/** Gives the function that turns one socket's patches into views, and lets all else through. */
export function patchedViews() {
  /** @type {any} */
  let last;
  return (/** @type {any} */ message) => {
    if (message.type === "view") last = message;
    else if (message.type === "patch") applyPatch(last, message);
    else return message;
    // A copy, since games compare a view with the one before.
    return structuredClone(last);
  };
}

/** Changes a `view` message in place. @param {any} view @param {{ seq: number, ops: any[] }} patch */
export function applyPatch(view, { seq, ops }) {
  for (const operation of ops) apply(view, operation);
  view.seq = seq;
}

/** @param {any} target @param {{ op: "add" | "remove", path: string, value?: unknown }} operation */
function apply(target, { op, path, value }) {
  const steps = path.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const name = String(steps.pop());
  const parent = steps.slice(1).reduce((outer, step) => outer[step], target);
  if (Array.isArray(parent)) {
    if (op === "add") parent.push(value);
    else parent.splice(Number(name), 1);
  } else if (op === "add") parent[name] = value;
  else delete parent[name];
}
