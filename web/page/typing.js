/** "Type": a text box with three suggestions, the marked one shown ahead of the caret. */

import { percent } from "../demo/bars.js";
import { find, make, messageOf } from "../demo/dom.js";
import { engine } from "../engine/client.js";

/**
 * @param {() => string | import("../engine/types").Blend} voice
 * @returns {() => void} suggests afresh
 */
export function startTyping(voice) {
  const draft = find(document, "draft", "textarea");
  /** @type {import("../engine/types").Prediction[]} */
  let suggestions = [];
  /** The text that the suggestions follow. */
  let basis = "";
  let marked = 0;
  /** Tab is taken only from a reader who is typing, so that it never traps one passing through. */
  let typing = false;
  let asking = false;
  /** Tab came before its suggestion did. */
  let tabOwed = false;
  /** Where the caret was left by a suggestion, until the next key. */
  let acceptedAt = -1;
  let keysSaved = 0;

  const upToCaret = () => draft.value.slice(0, draft.selectionStart);
  const atEnd = () => draft.selectionStart === draft.value.length;
  const current = () => (basis === upToCaret() ? suggestions : []);

  /** One request at a time: keys pressed meanwhile are covered by the next. */
  async function suggest() {
    drawGhost();
    if (asking) return;
    asking = true;
    const text = upToCaret();
    let problem = "";
    suggestions = await engine.predict(voice(), text).catch((error) => {
      problem = messageOf(error);
      return [];
    });
    find(document, "type-problem").textContent = problem;
    [asking, basis, marked] = [false, text, 0];
    draw();
    if (text !== upToCaret()) suggest();
    else if (tabOwed) accept(0);
  }

  function draw() {
    const buttons = suggestions.map(({ word, probability }, index) => {
      const chance = make("span", { className: "note" }, percent(probability));
      const button = make("button", { onclick: () => accept(index) }, word, " ", chance);
      // The caret, and a phone's keyboard, stay in the text box.
      button.onmousedown = (event) => event.preventDefault();
      button.classList.toggle("marked", index === marked);
      return button;
    });
    find(document, "suggestions").replaceChildren(...buttons);
    if (typing) find(document, "marked").textContent = suggestions[marked]?.word ?? "";
    drawGhost();
  }

  /** The ghost lies under the text box and also gives it its height. */
  function drawGhost() {
    const { value } = draft;
    const whole = typing && value && atEnd() ? (current()[marked]?.text ?? "") : "";
    const rest = whole.startsWith(value) ? whole.slice(value.length) : "";
    find(document, "ghost").replaceChildren(make("span", {}, value), `${rest}\n`);
  }

  /** @param {number} index */
  function accept(index) {
    const text = current()[index]?.text;
    tabOwed = false;
    if (text === undefined) return;
    keysSaved += Math.max(text.length - basis.length - 1, 0);
    find(document, "saved").textContent = `Keystrokes saved: ${keysSaved}`;
    draft.focus();
    let same = 0;
    while (same < basis.length && basis[same] === text[same]) same++;
    draft.setSelectionRange(same, draft.selectionEnd);
    // Unlike setting the value, this can be undone.
    document.execCommand("insertText", false, text.slice(same));
    if (text.endsWith(" ")) acceptedAt = text.length;
  }

  // As on a phone, a closing mark takes the place of the space that a suggestion brought.
  draft.onbeforeinput = (event) => {
    const mark = event.data ?? "";
    if (draft.selectionStart !== acceptedAt || !/^[.,;:!?)]$/.test(mark)) return;
    event.preventDefault();
    draft.selectionStart = acceptedAt - 1;
    document.execCommand("insertText", false, mark);
  };
  draft.oninput = () => {
    typing = true;
    acceptedAt = -1;
    tabOwed = false;
    suggest();
  };
  draft.onblur = () => {
    typing = tabOwed = false;
    drawGhost();
  };
  draft.onkeyup = draft.onclick = () => {
    if (basis !== upToCaret() || !suggestions.length) suggest();
  };
  draft.onkeydown = (event) => {
    if (!typing || event.shiftKey || event.isComposing) return;
    if (event.key === "Escape") typing = false;
    else if (event.key === "Tab" && current().length) accept(marked);
    else if (event.key === "Tab" && asking && engine.status.state === "ready") tabOwed = true;
    else if (event.key === "ArrowDown" && atEnd())
      marked = (marked + 1) % (suggestions.length || 1);
    else return;
    event.preventDefault();
    draw();
  };
  return suggest;
}
