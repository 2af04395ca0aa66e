// The Claude Code mod. A mod can import only from its own folder, so `connect` copies this file.
// It speaks to the same child as link.mjs does, through `$`, since a mod has no Node.

import { COMMAND } from "./command.js";

const TOOLS = "mcp__plugin_laterbox_inbox__";
const RESTART_MS = 5000;

let child = null;
let number = 0;
let conversation = null;
let state = {};
const waiting = new Map();
const offered = new Set();
/** The tool calls under way, by their id. */
const calls = new Map();

export function register(on) {
  on("session.start", async ($, e, next) => {
    await present($, { wakes: e.isInteractive });
    return next(e);
  });

  on("classic.SessionStart", async ($, e, next) => {
    await present($, {}, e.session_id);
    const [context, rest] = await Promise.all([tell("context"), next(e)]);
    if (!context) return rest;
    return { ...rest, additionalContext: [...(rest.additionalContext ?? []), context.text] };
  });

  on("session.end", async (_, e, next) => {
    await tell("end");
    conversation = null;
    if (e.reason !== "clear" && e.reason !== "resume") await tell("flush");
    return next(e);
  });

  on("turn.start", async ($, e, next) => {
    if (!e.agentId) await present($, { busy: true, title: state.title || e.text });
    return next(e);
  });

  on("turn.complete", async ($, e, next) => {
    if (e.agentId) return next(e);
    const failed = e.reason !== "answer";
    if (!e.isAborted) void tell("turn_ended", { text: e.answer || state.failure || "", failed });
    await present($, { busy: false, failure: "" });
    return next(e);
  });

  on("classic.StopFailure", (_, e, next) => {
    state.failure = e.last_assistant_message;
    return next(e);
  });

  on("tool.call", async ($, e, next) => {
    // The MCP server's own idea of the conversation is stale after /clear.
    if (e.tool.startsWith(TOOLS)) return next({ ...e, _conversation: await $.session.id() });
    const call = { tool: e.tool, keys: [] };
    calls.set(e.tool_use_id, call);
    // No, or Escape, in the dialog ends the turn.
    next.signal.addEventListener("abort", () => settle(call, false));
    try {
      const result = await next(e);
      settle(call, call.ran === true);
      const failed = Boolean(result.isError || result.deny);
      if (call.ran && e.tool !== "AskUserQuestion") {
        for (const key of call.keys) void tell("outcome", { key, failed });
      }
      if (!call.note || !call.ran || result.deny) return result;
      return { ...result, context: [...(result.context ?? []), call.note] };
    } finally {
      settle(call, null);
      calls.delete(e.tool_use_id);
    }
  });

  on("tool.check", (_, e, next) => {
    const call = calls.get(e.tool_use_id);
    if (call) call.input = JSON.stringify(e.input);
    return next(e);
  });

  on("tool.run", (_, e, next) => {
    const call = calls.get(e.tool_use_id);
    if (call) {
      call.ran = true;
      settle(call, true);
    }
    return next(e);
  });

  on("classic.PermissionRequest", async ($, e, next) => {
    // The person's own hooks go first, so that an approval here never overrides one of them.
    const theirs = await next(e);
    const call = theirs.decision ? undefined : callOf(e);
    const decision = call && (await decide($, e, call));
    return decision ? { ...theirs, decision } : theirs;
  });
}

/** A prompt does not name its call. */
function callOf({ tool_name, tool_input }) {
  const open = [...calls.values()].filter(
    (call) => call.tool === tool_name && call.input && !call.ran && call.keys.length === 0,
  );
  const same = open.find((call) => call.input === JSON.stringify(tool_input));
  return same ?? (open.length === 1 ? open[0] : undefined);
}

/** Claude Code shows its own dialog meanwhile. The first answer counts. */
async function decide($, { tool_name: tool, tool_input: input }, call) {
  const base = crypto.randomUUID();
  const questions = tool === "AskUserQuestion" ? input.questions.map(asCard) : [];
  const common = { tool, args: input, editable: true, patient: state.wakes === true };
  const prompts = questions.length
    ? questions.map((_, index) => ({ key: `${base}.${index}`, group: base, questions, index }))
    : [{ key: base }];
  call.keys = prompts.map(({ key }) => key);
  const asked = prompts.map((prompt) => tell("approval", { ...common, ...prompt }));
  const rulings = await patiently($, Promise.all(asked));
  if (call.settled || rulings.includes(null)) return undefined;
  call.ruled = true;
  const refusal = rulings.find((ruling) => !ruling.allow);
  if (refusal) return { behavior: "deny", message: refusal.note };
  if (questions.length) {
    const answers = Object.fromEntries(questions.map(({ text }, at) => [text, rulings[at].note]));
    return { behavior: "allow", updatedInput: { ...input, answers } };
  }
  const [{ args, note }] = rulings;
  call.note = note;
  // A tool that is itself a dialog counts as answered only if its input is handed back.
  const updatedInput = args ?? (tool === "ExitPlanMode" ? input : undefined);
  return updatedInput ? { behavior: "allow", updatedInput } : { behavior: "allow" };
}

function asCard({ question, options = [], multiSelect = false }) {
  const cards = options.map(({ label, description }) => ({ label, detail: description }));
  const recommended = cards.find(({ label }) => label.endsWith("(Recommended)"))?.label;
  return { text: question, options: cards, multiple: multiSelect, recommended };
}

/** The prompt is over: by the inbox's answer, or else by what the person did in the terminal. */
function settle(call, allowed) {
  if (call.settled) return;
  call.settled = true;
  for (const key of call.keys) {
    void tell(call.ruled ? "applied" : "answered_there", { key, allowed });
  }
}

/** A hook is cut off after ten seconds, unless one of its own `$` calls is in flight. */
async function patiently($, promise) {
  const { token } = await $.process.open({ argv: ["cat"] });
  $.process.read({ token }).catch(() => {});
  try {
    return await promise;
  } finally {
    $.process.close({ token }).catch(() => {});
  }
}

async function present($, change, id) {
  const now = id ?? (await $.session.id());
  if (now !== conversation) {
    if (conversation) void tell("end");
    conversation = now;
    state = { wakes: state.wakes };
  }
  Object.assign(state, change);
  if (!child) {
    child = { isAlive: true, unsent: [] };
    void run($, child);
  }
  void tell("present", state);
}

async function wake($, { conversation: to, id, text }) {
  const about = { conversation: to, reply: id };
  // It comes again if Claude Code was killed, or Laterbox was down, just as it arrived.
  if ((await $.store.get(to)) === id) return tell("delivered", about);
  if (offered.has(id)) return;
  if (state.busy || to !== (await $.session.id())) return tell("released", about);
  offered.add(id);
  try {
    const { drop } = await $.prompt.submit({ text, asUser: true });
    if (drop !== undefined) return;
    void tell("delivered", about);
    await $.store.set(to, id);
  } finally {
    offered.delete(id);
  }
}

/** Resolves to null when Laterbox has no answer, whatever the cause. Never rejects. */
function tell(method, params = {}) {
  if (!child?.isAlive) return Promise.resolve(null);
  const id = ++number;
  child.unsent.push(`${JSON.stringify({ id, method, conversation, ...params })}\n`);
  child.nudge?.();
  return new Promise((resolve) => waiting.set(id, resolve));
}

/** The child is spoken to from here alone: the `$` of an interrupted hook sends nothing. */
async function run($, own) {
  try {
    const { token } = await $.process.open({ argv: COMMAND, cwd: await $.session.root() });
    await Promise.race([speak($, token, own), listen($, token)]).finally(() =>
      $.process.close({ token }),
    );
  } catch (error) {
    $.ui.log(`Laterbox: ${error}`, { to: "debug" });
  }
  own.isAlive = false;
  for (const resolve of waiting.values()) resolve(null);
  waiting.clear();
  $.clock.after(RESTART_MS, () => {
    child = null;
    void present($, {});
  });
}

async function speak($, token, own) {
  for (;;) {
    while (own.unsent.length) await $.process.send({ token, text: own.unsent.shift() });
    await new Promise((resolve) => Object.assign(own, { nudge: resolve }));
  }
}

async function listen($, token) {
  let unread = "";
  for (;;) {
    const piece = await $.process.read({ token });
    if (piece.exit) return;
    if (piece.stream !== "stdout") continue;
    const lines = (unread + piece.text).split("\n");
    unread = lines.pop();
    for (const line of lines.filter((each) => each.startsWith("{"))) {
      const { id, result, reply } = JSON.parse(line);
      if (reply) wake($, reply).catch(() => {});
      waiting.get(id)?.(result);
      waiting.delete(id);
    }
  }
}
