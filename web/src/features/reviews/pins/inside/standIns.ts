/** What a page expects of a web server and a tab, and word of what it could not have. */

import type { Note } from "../protocol";

type Tell = (kind: Note["kind"], text: string) => void;

/** `home` is the address that "/" stands for. */
export function standIn(home: URL, tell: Tell): void {
  const folder = `${home.pathname.split("/", 5).join("/")}/`;

  function rooted(address: string | URL): string {
    const url = new URL(address, document.baseURI);
    const astray = url.origin === home.origin && !url.pathname.startsWith(folder);
    return astray ? home.href + url.href.slice(url.origin.length + 1) : url.href;
  }

  const { fetch } = window;
  window.fetch = async (input, options) => {
    const wanted = input instanceof Request ? input : rooted(input);
    const response = await fetch(wanted, options);
    if (!response.ok) tell("asked", response.url);
    return response;
  };
  const { open } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (method: string, url: string | URL, ...rest: unknown[]) {
    Reflect.apply(open, this, [method, rooted(url), ...rest]);
  };

  afterThePage("click", (event) => {
    const link = event.composedPath().find((each) => each instanceof HTMLAnchorElement);
    if (!link?.href || link.protocol === "javascript:") return;
    const address = rooted(link.href);
    const own = address.startsWith(home.origin + folder) && !link.hasAttribute("download");
    if (own && address === link.href && !link.target) return;
    event.preventDefault();
    if (own) location.assign(address);
    else tell("blocked", link.href);
  });
  afterThePage("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (form.getAttribute("method")?.toLowerCase() !== "post") return;
    event.preventDefault();
    tell("blocked", `a form's POST to ${form.getAttribute("action") ?? "its own page"}`);
  });

  // Real dialogs would stand over the inbox, take its keyboard, and could pass for its own.
  window.alert = (text = "") => tell("alert", String(text));
  window.confirm = (text = "") => {
    tell("confirm", String(text));
    return true;
  };
  window.prompt = (text = "", offered = "") => {
    tell("prompt", String(text));
    return String(offered);
  };
  window.open = (address = "") => {
    tell("blocked", `a new window ${address}`);
    return null;
  };
  // For browsers that have no header against WebRTC. A determined page can get them back.
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"]) {
    Reflect.deleteProperty(window, name);
  }

  addEventListener("securitypolicyviolation", (event) => tell("blocked", event.blockedURI), true);
  function onError({ target, message }: ErrorEvent) {
    if (!(target instanceof Element)) return tell("failed", message);
    const written = target.getAttribute("src") ?? target.getAttribute("href");
    if (written) tell("asked", new URL(written, document.baseURI).href);
  }
  addEventListener("error", onError, true);
  new PerformanceObserver((entries) => {
    for (const { name } of entries.getEntries()) tell("asked", name);
  }).observe({ type: "resource" });
}

/** Handles an event that the page's own listeners have left alone. */
function afterThePage(type: string, handle: (event: Event) => void): void {
  const last = (event: Event) => event.defaultPrevented || handle(event);
  function moveToTheEnd() {
    removeEventListener(type, last);
    addEventListener(type, last);
  }
  addEventListener(type, moveToTheEnd, true);
}
