import { parseExact } from "@/lib/json";
import { getToken, setToken } from "./token";
import type { ErrorReply } from "./types";

const TIMEOUT_MS = 60_000;
const UNREACHABLE = "Laterbox is not answering. Check that it is running, then try again.";

/** A failed request, with a message that is fit to show. Status 0: no reply came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

function unreachable(): never {
  throw new ApiError(0, UNREACHABLE);
}

async function refusal(response: Response): Promise<ApiError> {
  const reply: Partial<ErrorReply> | null = await response.json().catch(() => null);
  const fallback = `The server answered with status ${response.status}. Try again.`;
  return new ApiError(response.status, reply?.error?.message ?? fallback);
}

/** A successful response, with its body unread. A token that is refused is forgotten. */
export async function open(path: string, init: RequestInit, anonymous = false): Promise<Response> {
  const token = anonymous ? null : getToken();
  const headers = new Headers(init.headers);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(`/api${path}`, { ...init, headers, cache: "no-store" }).catch(
    unreachable,
  );
  if (response.ok) return response;
  if (response.status === 401 && token && token === getToken()) setToken(null);
  throw await refusal(response);
}

interface Options {
  query?: Record<string, string | number | null>;
  body?: unknown;
  idempotencyKey?: string;
  anonymous?: boolean;
  /** For replies that hold a tool's arguments: keep their numbers as they were written. */
  exact?: boolean;
}

export async function request<Reply>(
  method: "GET" | "POST" | "PATCH" | "DELETE",
  path: string,
  { query = {}, body, idempotencyKey, anonymous, exact }: Options = {},
): Promise<Reply> {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== null) search.set(name, String(value));
  }
  const headers = new Headers();
  if (body !== undefined) headers.set("Content-Type", "application/json");
  if (idempotencyKey) headers.set("Idempotency-Key", idempotencyKey);

  const response = await open(
    search.size > 0 ? `${path}?${search}` : path,
    { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT_MS) },
    anonymous,
  );
  const text = await response.text().catch(unreachable);
  return (text ? (exact ? parseExact : JSON.parse)(text) : undefined) as Reply;
}

/** A path whose interpolated parts are escaped. */
export function route(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

/** Not `randomUUID`, which a page served over plain HTTP beyond loopback does not have. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
