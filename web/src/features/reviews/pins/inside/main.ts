/** Runs first in each page of a prototype. It has no more rights than the prototype has. */

import type { Note, Order, Report, Sought } from "../protocol";
import { hitAt, scrollAt, step } from "./pointing";
import { reveal, spotOf } from "./spots";
import { standIn } from "./standIns";
import { keepInMemory } from "./storage";

const inbox = window.parent;
const { page = "", home = "/" } = document.currentScript?.dataset ?? {};
document.currentScript?.remove();

const report = (what: Report) => inbox.postMessage(what, "*");
const note = (kind: Note["kind"], text: string) => report({ type: "note", note: { kind, text } });

let pins: Sought[] = [];
let told = "";

// No event tells of every move: animations, late fonts and inner scrollers all shift elements.
function watch() {
  requestAnimationFrame(watch);
  if (document.readyState === "loading") return;
  const spots = pins.map(spotOf);
  const now = JSON.stringify(spots);
  if (now !== told) report({ type: "spots", spots });
  told = now;
}

function obey(event: MessageEvent<Order>) {
  if (event.source !== inbox) return;
  event.stopImmediatePropagation();
  const order = event.data;
  switch (order.type) {
    case "at":
      return report({ type: "hit", id: order.id, hit: hitAt(order.point) });
    case "step":
      return report({ type: "hit", id: order.id, hit: hitAt(step(order.by)) });
    case "scroll":
      return scrollAt(order.point, order.by);
    case "reveal":
      return reveal(order.pin);
    case "follow":
      pins = order.pins;
      told = "";
  }
}

if (inbox === window) {
  // The server refuses a tab of its own, but over plain HTTP a browser does not say that it is one.
  window.stop();
} else {
  keepInMemory();
  standIn(new URL(home, location.href), note);
  addEventListener("message", obey, true);
  report({ type: "here", page });
  watch();
}
