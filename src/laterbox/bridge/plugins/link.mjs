// A plugin's line to Laterbox: a Python child (../link/) that holds the credential and does the
// waiting and retrying. They exchange one JSON object a line.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const RESTART_MS = 5000;

export class Link {
  #child = null;
  #calls = new Map();
  #states = new Map();
  #contexts = new Map();
  #number = 0;

  /** `onReply(conversation, id, text)` is to start a turn, and then to call `delivered`. */
  constructor(command, folder, onReply) {
    Object.assign(this, { command, folder, onReply });
    this.#start();
  }

  /** Resolves to null when Laterbox has no answer, whatever the cause. Never rejects. */
  call(method, conversation, params = {}) {
    if (!this.#child) return Promise.resolve(null);
    const id = ++this.#number;
    this.#child.stdin.write(`${JSON.stringify({ id, method, conversation, ...params })}\n`);
    return new Promise((resolve) => this.#calls.set(id, resolve));
  }

  /** Says what has changed of `title`, `wakes` and `busy`. */
  present(conversation, change) {
    const state = { ...this.#states.get(conversation), ...change };
    this.#states.set(conversation, state);
    this.call("present", conversation, state);
  }

  end(conversation) {
    if (this.#states.delete(conversation)) this.call("end", conversation);
  }

  /** Guidance and the project's decisions. Kept, so that the model's prompt stays cached. */
  async context(conversation) {
    const known = this.#contexts.get(conversation) ?? (await this.call("context", conversation));
    if (known?.whole) this.#contexts.set(conversation, known);
    return known?.text;
  }

  /** The child ends its conversations when its input ends, as it does if the agent is killed. */
  close() {
    this.closed = true;
    this.#child?.stdin.end();
    this.#lost(this.#child);
  }

  #start() {
    if (this.closed) return;
    const [program, ...args] = this.command;
    // Detached, so that a Ctrl-C meant for the agent does not cut its goodbye short.
    const options = { cwd: this.folder, stdio: ["pipe", "pipe", "ignore"], detached: true };
    const child = spawn(program, args, options);
    this.#child = child;
    child.on("error", () => this.#lost(child)).on("close", () => this.#lost(child));
    child.stdin.on("error", () => {});
    createInterface({ input: child.stdout }).on("line", (line) => this.#read(line));
    for (const conversation of this.#states.keys()) this.present(conversation, {});
  }

  #read(line) {
    if (this.closed || !line.startsWith("{")) return;
    const { id, result, reply } = JSON.parse(line);
    if (reply) return this.onReply(reply.conversation, reply.id, reply.text);
    this.#calls.get(id)?.(result);
    this.#calls.delete(id);
  }

  #lost(child) {
    if (this.#child !== child) return;
    this.#child = null;
    for (const resolve of this.#calls.values()) resolve(null);
    this.#calls.clear();
    setTimeout(() => this.#start(), RESTART_MS).unref();
  }
}
