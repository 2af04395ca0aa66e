// The Pi extension. Pi loads it anew for each conversation.

import { randomUUID } from "node:crypto";
import { Link } from "./link.mjs";

const TOOLS = "mcp__laterbox__";
const ASKED = new Set(["bash", "powershell", "write", "edit"]);
const HAD = "laterbox-reply";

export default ({ command, ask }) =>
  (pi) => {
    let link, conversation, offered, last;
    const approved = new Map();
    const tell = (method, params) => link.call(method, conversation, params);

    pi.on("session_start", (_, ctx) => {
      conversation = ctx.sessionManager.getSessionId();
      link?.close();
      link = new Link(command, ctx.cwd, (_, id, text) => {
        const entries = ctx.sessionManager.getEntries();
        // It comes again if Pi was killed, or Laterbox was down, just as it arrived.
        if (entries.some((entry) => entry.customType === HAD && entry.data.id === id)) {
          return tell("delivered", { reply: id });
        }
        if (!ctx.isIdle()) return tell("released", { reply: id });
        offered = { id, text };
        pi.sendUserMessage(text, { deliverAs: "followUp" });
      });
      link.present(conversation, { title: titleOf(pi, ctx), wakes: ctx.hasUI });
    });

    pi.on("session_shutdown", () => link?.close());

    pi.on("before_agent_start", async (event) => {
      const text = await link.context(conversation);
      if (text) event.systemPromptOptions.sections.laterbox = text;
    });

    pi.on("agent_start", () => link.present(conversation, { busy: true }));

    pi.on("message_end", ({ message }, ctx) => {
      if (message.role === "assistant") last = message;
      if (message.role !== "user") return;
      const text = textOf(message.content);
      link.present(conversation, { title: titleOf(pi, ctx) ?? text });
      if (offered && text.includes(offered.text.split("\n")[0])) {
        pi.appendEntry(HAD, { id: offered.id });
        tell("delivered", { reply: offered.id });
        offered = undefined;
      }
    });

    pi.on("agent_settled", ({ aborted }) => {
      const failed = last?.stopReason === "error";
      const text = (failed ? last.errorMessage : textOf(last?.content)) ?? "";
      if (!aborted) tell("turn_ended", { text, failed });
      link.present(conversation, { busy: false });
      last = undefined;
    });

    pi.on("tool_call", async ({ toolName, toolCallId, input }, ctx) => {
      if (toolName.startsWith(TOOLS)) input._conversation = conversation;
      if (!ask || !ASKED.has(toolName)) return;
      const key = randomUUID();
      const verdict = await decide(ctx, key, toolName, input);
      if (!verdict.allow) return { block: true, reason: verdict.note };
      if (verdict.args) {
        for (const name of Object.keys(input)) delete input[name];
        Object.assign(input, verdict.args);
      }
      approved.set(toolCallId, { key, note: verdict.note });
    });

    pi.on("tool_result", ({ toolCallId, content, structuredContent, isError }) => {
      const call = approved.get(toolCallId);
      if (!approved.delete(toolCallId)) return;
      tell("outcome", { key: call.key, failed: isError });
      if (call.note) {
        return { content: [{ type: "text", text: call.note }, ...content], structuredContent };
      }
    });

    /** Asks in the inbox and, where Pi has a terminal, there too. The first answer counts. */
    async function decide(ctx, key, tool, args) {
      const input_schema = pi.getAllTools().find(({ name }) => name === tool)?.parameters;
      const call = { key, tool, args, input_schema, editable: true, patient: ctx.hasUI };
      const inbox = tell("approval", call);
      const stop = () => tell("answered_there", { key, allowed: null });
      if (!ctx.hasUI) {
        ctx.signal?.addEventListener("abort", stop);
        const verdict = await inbox;
        ctx.signal?.removeEventListener("abort", stop);
        if (verdict) tell("applied", { key });
        const note = "Not run: it needs approval, and Laterbox gave none. Is it running?";
        return verdict ?? { allow: false, note };
      }
      const dialog = new AbortController();
      let verdict;
      inbox.then((given) => {
        verdict = given;
        if (given) dialog.abort();
      });
      const signal = AbortSignal.any([dialog.signal, ctx.signal].filter(Boolean));
      // A write that also carries a `command` must not be shown as that command.
      const isShell = tool === "bash" || tool === "powershell";
      const shown = isShell ? args.command : JSON.stringify(args, null, 2);
      const allow = await ctx.ui.confirm(`Allow ${tool}?`, shown, { signal });
      if (verdict) {
        tell("applied", { key });
        return verdict;
      }
      if (signal.aborted) stop();
      else tell("answered_there", { key, allowed: allow });
      return { allow, note: allow ? "" : "The person did not allow this." };
    }
  };

function titleOf(pi, ctx) {
  const first = ctx.sessionManager.getEntries().find((entry) => entry.message?.role === "user");
  return pi.getSessionName() ?? (first && textOf(first.message.content));
}

/** The text of a message, given as a string or as parts. */
function textOf(content) {
  if (typeof content === "string") return content;
  return (content ?? []).flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
}
