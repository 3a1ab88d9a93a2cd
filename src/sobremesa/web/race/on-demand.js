import { explain, Refusal } from "../shell/kit/api.js";
import { toast } from "../shell/kit/toast.js";

/**
 * Uses a part of the page that is fetched only when needed, or says that it could not be.
 * @template T
 * @param {Promise<T>} loading
 * @param {(part: T) => unknown} use
 */
export function onDemand(loading, use) {
  return loading.then(use, () => toast(explain(new Refusal({ code: "offline" }))));
}
