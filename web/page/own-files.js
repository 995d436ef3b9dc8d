/** How files reach "Your own text": chosen, or dropped. */

import { find } from "../demo/dom.js";

/** Other JSON is an export to learn from. @param {File} file */
export async function isModel(file) {
  if (!/\.json$/i.test(file.name)) return /\.json\.br$/i.test(file.name);
  const start = file.slice(0, 2000).text();
  // The trainer names a file that cannot be read.
  return /"format"\s*:\s*"burble"/.test(await start.catch(() => ""));
}

/** @param {(files: File[]) => void} take */
export function acceptFiles(take) {
  const picker = find(document, "own-files", "input");
  find(document, "own-choose").onclick = () => picker.click();
  picker.onchange = () => {
    take([...(picker.files ?? [])]);
    picker.value = "";
  };
  // Files may be dropped anywhere: a near miss must not make the browser leave the page.
  const zone = find(document, "drop");
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      zone.classList.toggle("over", type === "dragover");
      if (type !== "drop") return;
      zone.scrollIntoView({ block: "center" });
      take([...event.dataTransfer.files]);
    });
  }
}
