// Sharing and the clipboard need a secure context, which a home network is not: each has a fallback.
import { field } from "./controls.js";
import { t } from "./i18n.js";
import { openSheet } from "./sheet.js";
import { toast } from "./toast.js";

export const canShare = "share" in navigator;

/** Opens the device's share sheet, or else copies. @param {string} text @param {string} [url] */
export async function share(text, url) {
  try {
    await navigator.share({ text, url });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(url ? `${text} ${url}` : text);
  }
}

/** Copies, or else shows the text to be copied by hand. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) return showToCopy(text);
  }
  toast(t("shell.share.copied"));
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const area = document.createElement("textarea");
  Object.assign(area, { className: "unseen", value: text, readOnly: true });
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(area);
  area.select();
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus();
  return copied;
}

/** @param {string} value */
function showToCopy(value) {
  const onfocus = (/** @type {{ target: HTMLTextAreaElement }} */ { target }) => target.select();
  openSheet({
    title: () => t("shell.share.copy"),
    body: () => field({ label: t("shell.share.byHand"), value, rows: 3, readonly: true, onfocus }),
  });
}

/** Hands a file to the device's downloads. @param {string} name @param {Blob} content */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
