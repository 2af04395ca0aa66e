import type { Role } from "@/people";

export const ROLES: Record<Role, { name: string; does: string }> = {
  admin: { name: "Admin", does: "Works like a member, and manages people, models and tools." },
  member: { name: "Member", does: "Runs tasks, answers asks and shares projects." },
  viewer: { name: "Viewer", does: "Reads the projects shared with them, and changes nothing." },
  auditor: { name: "Auditor", does: "Reads the ledger, the rules and Insights, but no threads." },
};

export const NAME_CHARS = 80;
