/** Going to the sign-in provider, and coming back. */

import { finishOidc, startOidc } from "@/api/oidc";
import * as storage from "@/lib/storage";
import { link } from "./link";

const CALLBACK = "/sign-in/callback";
const SECRET = "signing-in.secret";
const PLACE = "signing-in.place";

export async function goToProvider(): Promise<void> {
  const { url, secret } = await startOidc();
  storage.write(SECRET, secret);
  storage.write(PLACE, location.pathname + location.search);
  location.assign(url);
}

async function finish(answer: URLSearchParams, secret: string | null): Promise<string> {
  const [code, state, error] = [answer.get("code"), answer.get("state"), answer.get("error")];
  if (!secret) throw new Error("This sign-in was not started in this browser. Start again.");
  if (!code || !state) {
    // Anyone can write this address, so its own description is not shown.
    const word = error && /^[a-z_]{1,40}$/.test(error) ? ` (${error})` : "";
    throw new Error(`The provider did not sign you in${word}.`);
  }
  return (await finishOidc({ secret, state, code, iss: answer.get("iss") })).url;
}

export function takeProvidersAnswer(): void {
  if (location.pathname !== CALLBACK) return;
  const answer = new URLSearchParams(location.search);
  const [secret, place] = [storage.read(SECRET), storage.read(PLACE)];
  storage.write(SECRET, null);
  storage.write(PLACE, null);
  history.replaceState(null, "", location.origin + (place ?? "/"));
  link.set({ step: "redeeming" });
  finish(answer, secret).then(
    // Only the fragment changes, and from there it is a one-time link like any other.
    (url) => location.replace(location.href + new URL(url).hash),
    (error: Error) => link.set({ step: "failed", message: error.message, retry: null }),
  );
}
