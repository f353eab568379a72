// The handle between the editor and the panes.

import { part } from "./dom.js";

const [handle, left] = ["divider", "left"].map(part);

/** @param {number} pixels */
function resize(pixels) {
  const share = Math.min(0.75, Math.max(0.25, pixels / innerWidth));
  document.body.style.setProperty("--left", `${100 * share}%`);
}

handle.addEventListener("pointerdown", (event) => {
  event.preventDefault();
  handle.setPointerCapture(event.pointerId);
});
handle.addEventListener("pointermove", (event) => handle.hasPointerCapture(event.pointerId) && resize(event.clientX));
handle.addEventListener("keydown", ({ key }) => {
  if (key === "ArrowLeft" || key === "ArrowRight") resize(left.offsetWidth + (key === "ArrowLeft" ? -40 : 60));
});
