/** What "Your own text" says under its form. Each message goes when its cause does. */

import { find, make } from "../demo/dom.js";
import { engine } from "../engine/client.js";

/** @import { Voice } from "../engine/types" */

const UNSTORED = "This browser cannot store the voice: download it under Voices to keep it.";
const UNPROMISED = "This browser may clear the voice one day: download it under Voices to be safe.";

export class Report {
  #demo;
  #status = find(document, "own-status");
  #problem = find(document, "own-problem");
  #done = find(document, "own-done");
  #speaker = find(document, "own-speaker", "select");
  #learnOne = make("button", { type: "button" }, "Learn one speaker");
  #speakers = make("div", { id: "own-speakers", className: "row", hidden: true });
  /** The voice that the status tells of. @type {{ name: string, heading: HTMLElement } | undefined} */
  #made;
  #cancelled = false;

  /** @param {import("../demo/element.js").BurbleDemo} demo */
  constructor(demo) {
    this.#demo = demo;
    const label = find(document, "own-speaker-label");
    label.hidden = false;
    this.#speakers.append(label, this.#learnOne);
    this.#done.after(this.#speakers);
    demo.addEventListener("sentence", (event) => {
      if (!this.#done.hidden || demo.settings.voice !== this.#made?.name) return;
      find(document, "own-sample").textContent = /** @type {CustomEvent} */ (event).detail.text;
      this.#done.hidden = false;
    });
    engine.addEventListener("voices", () => this.#followVoice());
  }

  /** Say no more of the last voice or training. */
  clear() {
    this.#made = undefined;
    this.#cancelled = false;
    this.#status.textContent = "";
    this.#done.hidden = this.#speakers.hidden = true;
    this.#learnOne.onclick = null; // it holds a chat
  }

  /** The form has changed, so what was said of its last contents is past. */
  withdraw() {
    this.#problem.textContent = "";
    if (this.#cancelled) this.#status.textContent = "";
    this.#cancelled = false;
  }

  /** @param {string} stage */
  progress(stage) {
    if (this.#status.textContent === stage) return;
    this.clear();
    this.#status.textContent = stage;
  }

  cancel() {
    this.progress("Cancelled.");
    this.#cancelled = true;
  }

  /** @param {string} message */
  fail(message) {
    if (!this.#made) this.#status.textContent = "";
    this.#problem.textContent = message;
    this.#reveal(this.#problem);
  }

  /**
   * Tell of a new voice, and let it speak.
   * @param {Voice} voice
   * @param {{ summary?: string, skipped?: string[], notes?: string[] }} outcome
   */
  async ready(voice, { summary = "", skipped = [], notes = [] } = {}) {
    this.clear();
    const made = { name: voice.name, heading: make("strong", {}, headingFor(voice)) };
    this.#made = made;
    this.#status.append(
      made.heading,
      summary && line(`${summary}.`),
      ...skipped.map((text) => line(text, "problem")),
      ...notes.map((text) => line(text)),
    );
    this.#reveal(this.#status);
    this.#demo.settings = { voice: voice.name };
    if (voice.stored && (await engine.persist())) return;
    if (this.#made === made) this.#status.append(line(voice.stored ? UNPROMISED : UNSTORED));
  }

  /** @param {string[]} speakers @param {(speaker: string) => void} learn */
  offerSpeakers(speakers, learn) {
    const chosen = this.#speaker.value;
    const options = speakers.map((name) => new Option(name, name, false, name === chosen));
    this.#speaker.replaceChildren(...options);
    this.#learnOne.onclick = () => learn(this.#speaker.value);
    this.#speakers.hidden = false;
  }

  async #followVoice() {
    const made = this.#made;
    const voice = (await engine.voices()).find(({ name }) => name === made?.name);
    if (!made || made !== this.#made) return;
    if (!voice) this.clear();
    else if (made.heading.textContent !== headingFor(voice))
      made.heading.textContent = headingFor(voice);
  }

  /** A message may lie just below the screen. A reader who has gone elsewhere is left there. @param {HTMLElement} message */
  #reveal(message) {
    const { top, bottom } = find(document, "own-form").getBoundingClientRect();
    if (bottom > 0 && top < innerHeight) message.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Voice} voice */
const headingFor = ({ title }) => `“${title}” is ready.`;

/** @param {string} text */
const line = (text, className = "") => make("span", { className }, `\n${text}`);
