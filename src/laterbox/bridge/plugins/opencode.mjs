// The OpenCode plugin. One instance serves every conversation of one OpenCode in one folder.

import { Link } from "./link.mjs";

const TOOLS = "laterbox_";
const SHOWN = "laterbox.shown:";

/**
 * The half that runs in the terminal. OpenCode tells no other plugin which conversation was
 * resumed, and its replies would wait until the person typed something.
 */
export async function terminal(api) {
  let told;
  const timer = setInterval(() => {
    const shown = api.route.current.params?.sessionID;
    if (!shown?.startsWith("ses") || shown === told) return;
    told = shown;
    const body = { type: "tui.command.execute", properties: { command: SHOWN + shown } };
    api.client.tui.publish({ body }).catch(() => {});
  }, 250);
  api.lifecycle.onDispose(() => clearInterval(timer));
}

export default ({ command }) =>
  async ({ client, directory }) => {
    const link = new Link(command, directory, (conversation, id, text) =>
      wake(conversation, id, text).catch(() => link.call("released", conversation, { reply: id })),
    );
    const conversations = new Map();
    const roots = new Map();
    /** Running tool calls, with the prompts that each has raised. */
    const calls = new Map();
    /** Prompts that no one has answered. */
    const prompts = new Set();
    const get = async (what, id, query) =>
      (await client.session[what]({ path: { id }, query, throwOnError: true })).data;

    /** The conversation that a session belongs to: a subagent's is that of whoever started it. */
    async function join(id) {
      if (!roots.has(id)) {
        const { parentID, title } = await get("get", id);
        roots.set(id, parentID ? await join(parentID) : id);
        if (!parentID && !conversations.has(id)) {
          conversations.set(id, {});
          link.present(id, { title: named(title), wakes: true });
        }
      }
      return roots.get(id);
    }

    async function wake(conversation, id, text) {
      const messages = await get("messages", conversation, { limit: 200 });
      // It comes again if OpenCode was killed, or Laterbox was down, just as it arrived.
      if (messages.some(({ parts }) => parts.some((part) => part.metadata?.laterbox === id))) {
        return link.call("delivered", conversation, { reply: id });
      }
      // Without the agent, a read-only Plan conversation would run the reply in Build mode.
      const { agent, model } = messages.findLast(({ info }) => info.role === "user")?.info ?? {};
      const parts = [{ type: "text", text, metadata: { laterbox: id } }];
      const body = { agent, model, variant: model?.variant, parts };
      await client.session.promptAsync({ path: { id: conversation }, body, throwOnError: true });
    }

    async function approve({ id: key, sessionID, permission, patterns, metadata, tool }) {
      prompts.add(key);
      const call = calls.get(`${sessionID} ${tool?.callID}`);
      call?.keys.push(key);
      const conversation = await join(sessionID);
      if (!prompts.has(key)) return;
      // A call may raise a prompt that is not about its own tool, such as external_directory.
      const own = call?.tool === permission || (call && permission === "edit");
      const asked = own
        ? { tool: call.tool, args: call.args }
        : { tool: permission, args: { patterns, ...metadata, tool: call?.tool } };
      const verdict = await link.call("approval", conversation, { key, ...asked, patient: true });
      if (!verdict || !prompts.delete(key)) return;
      if (call) call.note = verdict.note;
      // The plugins' client has no method for the route that takes a reason.
      const { error } = await client._client.post({
        url: `/permission/${key}/reply`,
        body: verdict.allow ? { reply: "once" } : { reply: "reject", message: verdict.note },
        headers: { "Content-Type": "application/json" },
      });
      // It is refused if the terminal's answer came first.
      if (error) link.call("answered_there", conversation, { key, allowed: null });
      else link.call("applied", conversation, { key });
    }

    async function answeredThere(sessionID, key, allowed) {
      if (!prompts.delete(key)) return;
      link.call("answered_there", await join(sessionID), { key, allowed });
    }

    async function partChanged({ sessionID, type, text, metadata, callID, state }) {
      if (metadata?.laterbox) link.call("delivered", sessionID, { reply: metadata.laterbox });
      else if (type === "text" && conversations.get(sessionID)?.busy) {
        conversations.get(sessionID).text = text;
      }
      if (state?.status !== "completed" && state?.status !== "error") return;
      const keys = calls.get(`${sessionID} ${callID}`)?.keys ?? [];
      calls.delete(`${sessionID} ${callID}`);
      const failed = state.status === "error" || Boolean(state.metadata?.exit);
      for (const key of keys) {
        // A turn that is interrupted drops its prompts without a word.
        if (prompts.has(key)) await answeredThere(sessionID, key, null);
        else link.call("outcome", await join(sessionID), { key, failed });
      }
    }

    function statusChanged(id, busy) {
      const turn = conversations.get(id);
      if (!turn || Boolean(turn.busy) === busy) return;
      if (!busy && turn.error?.name !== "MessageAbortedError") {
        const text = turn.error?.data?.message ?? turn.error?.name ?? turn.text ?? "";
        link.call("turn_ended", id, { text, failed: Boolean(turn.error) });
      }
      conversations.set(id, { busy });
      link.present(id, { busy });
    }

    const events = {
      "permission.asked": approve,
      "permission.replied": (it) =>
        answeredThere(it.sessionID, it.requestID, it.reply !== "reject"),
      "message.part.updated": ({ part }) => partChanged(part),
      "session.status": ({ sessionID, status }) => statusChanged(sessionID, status.type !== "idle"),
      "session.error": ({ sessionID, error }) =>
        Object.assign(conversations.get(sessionID) ?? {}, { error }),
      "session.updated": ({ info }) =>
        conversations.has(info.id) && link.present(info.id, { title: named(info.title) }),
      "session.deleted": ({ info }) => conversations.delete(info.id) && link.end(info.id),
      "tui.command.execute": (it) =>
        it.command.startsWith(SHOWN) && join(it.command.slice(SHOWN.length)),
    };

    return {
      dispose: async () => link.close(),
      // Whatever goes wrong here, OpenCode's own prompt is still there to be answered.
      event: async ({ event }) => {
        Promise.resolve(events[event.type]?.(event.properties)).catch(() => {});
      },
      "chat.message": ({ sessionID }) => join(sessionID),
      "experimental.chat.system.transform": async ({ sessionID }, { system }) => {
        const text = conversations.has(sessionID) && (await link.context(sessionID));
        if (text) system.push(text);
      },
      "tool.execute.before": async ({ tool, sessionID, callID }, { args }) => {
        // Not a copy: a later plugin may rewrite them, and the person must see what will run.
        const shown = tool.startsWith(TOOLS) ? { ...args } : args;
        calls.set(`${sessionID} ${callID}`, { tool, args: shown, keys: [] });
        if (tool.startsWith(TOOLS)) args._conversation = await join(sessionID);
      },
      "tool.execute.after": async ({ sessionID, callID }, result) => {
        const note = calls.get(`${sessionID} ${callID}`)?.note;
        if (note && typeof result?.output === "string") result.output += `\n\n${note}`;
      },
    };
  };

/** A conversation has a stand-in for a title until the model has written one. */
function named(title) {
  return title.startsWith("New session - ") ? undefined : title;
}
