/** @import { Child, Props } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @param {Child} label @param {((tap: Event) => unknown) | null} onclick @param {Props} [props] */
export function button(label, onclick, props) {
  return h("button.button", { type: "button", onclick, ...props }, label);
}

/**
 * @param {IconName} name @param {string} label
 * @param {(tap: Event) => unknown} onclick @param {Props} [props]
 */
export function iconButton(name, label, onclick, props) {
  const all = { type: "button", "aria-label": label, onclick, ...props };
  return h("button.icon-button", all, icon(name));
}

/**
 * A labelled switch.
 * @param {{ label: Child, hint?: string, picture?: Child, checked: boolean,
 *   onchange: (checked: boolean, tap: Event) => unknown }} parts
 */
export function toggle({ label, hint, picture, checked, onchange }) {
  const onclick = (/** @type {Event} */ tap) => onchange(!checked, tap);
  return h(
    "button.switch",
    { type: "button", role: "switch", "aria-checked": checked, onclick },
    picture,
    h("span.switch-words", null, label, hint && h("small", null, hint)),
    h("span.switch-track"),
  );
}

/**
 * One choice among a few, side by side.
 * @template T
 * @param {{ label: string, value: T, options: { value: T, label: Child, lang?: string }[],
 *   onchange: (value: T, tap: Event) => unknown }} parts
 */
export function segments({ label, value, options, onchange }) {
  const segment = (/** @type {(typeof options)[number]} */ option) => {
    const onclick = (/** @type {Event} */ tap) => onchange(option.value, tap);
    const pressed = option.value === value;
    const props = { type: "button", lang: option.lang, "aria-pressed": pressed, onclick };
    return h("button", props, option.label);
  };
  return h("div.segments", { role: "group", "aria-label": label }, options.map(segment));
}

/**
 * A labelled input, or a text area when it has `rows`. Other props go to the control.
 * @param {{ label: string, hint?: string } & Props} parts
 */
export function field({ label, hint, ...props }) {
  return h(
    "label.field",
    { key: props.key },
    h("span", null, label),
    h(props.rows ? "textarea" : "input", { dir: "auto", autocomplete: "off", ...props }),
    hint && h("small", null, hint),
  );
}

/**
 * A form that hands over its named fields and never leaves the page.
 * @param {(values: Record<string, string>, tap: Event) => unknown} submit
 * @param {Props | null} props
 * @param {...Child} children
 */
export function form(submit, props, ...children) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const fields = new FormData(/** @type {HTMLFormElement} */ (event.target));
    submit(Object.fromEntries([...fields].map(([name, value]) => [name, String(value)])), event);
  };
  return h("form", { onsubmit, ...props }, children);
}

/**
 * A button that asks for a file.
 * @param {Child} label @param {string} accept @param {(file: File) => unknown} onfile
 */
export function fileButton(label, accept, onfile) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    if (target.files?.length) onfile(target.files[0]);
    target.value = "";
  };
  return h("label.button.file", null, label, h("input", { type: "file", accept, onchange }));
}
