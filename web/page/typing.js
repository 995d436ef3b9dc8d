/** "Type": a text box with three suggestions, the marked one shown ahead of the caret. */

import { percent } from "../demo/bars.js";
import { find, make, messageOf } from "../demo/dom.js";
import { engine } from "../engine/client.js";
import { Draft } from "./draft.js";

/**
 * @param {() => string | import("../engine/types").Blend} voice
 * @returns {() => void} suggests afresh
 */
export function startTyping(voice) {
  const box = find(document, "draft", "textarea");
  const draft = new Draft(box, follow);
  /** @type {import("../engine/client.js").Suggestion[]} */
  let suggestions = [];
  /** The question that the suggestions answer. */
  let answered = "";
  let marked = 0;
  /** Tab is taken only from a reader who is typing, so that it never traps one passing through. */
  let typing = false;
  let asking = false;
  /** Tab came before its suggestion did. */
  let tabOwed = false;
  let keysSaved = 0;

  const question = () => JSON.stringify([voice(), draft.sides]);
  const atEnd = () => box.selectionStart === box.value.length;
  const current = () => (answered === question() ? suggestions : []);

  /** The text has changed. */
  function follow() {
    typing = true;
    tabOwed = false;
    suggest();
  }

  /** One request at a time: keys pressed meanwhile are covered by the next. */
  async function suggest() {
    drawGhost();
    if (asking) return;
    asking = true;
    const asked = question();
    const { before, after } = draft.sides;
    let problem = "";
    suggestions = await engine.predict(voice(), before, 3, after).catch((error) => {
      problem = messageOf(error);
      return [];
    });
    find(document, "type-problem").textContent = problem;
    [asking, answered, marked] = [false, asked, 0];
    draw();
    if (asked !== question()) suggest();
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
    const { value } = box;
    const whole = typing && value && atEnd() ? (current()[marked]?.text ?? "") : "";
    const rest = whole.startsWith(value) ? whole.slice(value.length) : "";
    find(document, "ghost").replaceChildren(make("span", {}, value), `${rest}\n`);
  }

  /** @param {number} index */
  function accept(index) {
    const edit = current()[index]?.edit;
    tabOwed = false;
    if (!edit) return;
    const length = box.value.length;
    draft.accept(edit);
    keysSaved += Math.max(box.value.length - length - 1, 0);
    find(document, "saved").textContent = `Keystrokes saved: ${keysSaved}`;
    follow();
  }

  box.onblur = () => {
    typing = tabOwed = false;
    drawGhost();
  };
  box.onkeyup = box.onclick = () => {
    if (!current().length) suggest();
  };
  box.onkeydown = (event) => {
    const { key, shiftKey, ctrlKey, altKey, metaKey, isComposing } = event;
    if (!typing || shiftKey || ctrlKey || altKey || metaKey || isComposing) return;
    const { length } = current();
    if (key === "Escape") typing = false;
    else if (key === "Tab" && length) accept(marked);
    else if (key === "Tab" && asking && engine.status.state === "ready") tabOwed = true;
    // Down inside the text, and Up from the first suggestion, are the caret's.
    else if (key === "ArrowDown" && length && atEnd()) marked = (marked + 1) % length;
    else if (key === "ArrowUp" && length && marked) marked -= 1;
    else return;
    event.preventDefault();
    draw();
  };
  return suggest;
}
