import { expect, test } from "vitest";
import { browserName } from "./browsers";

const WEBKIT = "AppleWebKit/537.36 (KHTML, like Gecko)";

test.each([
  [`(Windows NT 10.0) ${WEBKIT} Chrome/130.0 Safari/537.36 Edg/130.0`, "Edge on Windows"],
  [`(Linux; Android 10; K) ${WEBKIT} Chrome/130.0 Mobile Safari/537.36`, "Chrome on Android"],
  [`(iPhone; CPU iPhone OS 18_0 like Mac OS X) ${WEBKIT} Safari/604.1`, "Safari on an iPhone"],
  ["(X11; Linux x86_64; rv:132.0) Gecko/20100101 Firefox/132.0", "Firefox on Linux"],
  ["curl/8.5.0", "A browser"],
  [null, "A browser"],
])("%s is %s", (userAgent, name) => expect(browserName(userAgent)).toBe(name));
