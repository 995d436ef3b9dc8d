/** Small helpers for the DOM. Strings only ever become text nodes. */

/**
 * Make an element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {...(Node | string)} children
 * @returns {NoInfer<HTMLElementTagNameMap[Tag]>}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * The element with an id that the markup is known to hold.
 * @template {keyof HTMLElementTagNameMap} [Tag="div"]
 * @param {ParentNode} root
 * @param {string} id
 * @param {Tag} [tag]
 */
export function find(root, id, tag) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (root.querySelector(`${tag ?? ""}#${id}`));
}

/** @param {number} bytes */
export function fileSize(bytes) {
  return bytes < 1e5
    ? `${Math.ceil(bytes / 1e3)} kB`
    : `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Make a button copy some text, and say on its face that it did.
 * @param {HTMLButtonElement} button
 * @param {() => string} text
 */
export function copyOnClick(button, text) {
  const label = button.textContent;
  button.ariaLive = "polite";
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
      setTimeout(() => button.replaceChildren(label), 1500);
    } catch {
      // Plain-HTTP hosts and some frames have no clipboard.
      prompt("Copy this:", text());
    }
  });
}
