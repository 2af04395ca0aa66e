import type { ResultEntry } from "@/api/types";
import type { Label } from "@/ui/Badge";

export const OUTCOMES: Record<ResultEntry["outcome"], Label> = {
  approved: { text: "Approved", tone: "green" },
  done: { text: "Done", tone: "green" },
  failed: { text: "Failed", tone: "red" },
  unknown: { text: "Outcome unknown", tone: "amber" },
  denied: { text: "Denied by a rule", tone: "plain" },
  rejected: { text: "Rejected", tone: "plain" },
  responded: { text: "Answered", tone: "plain" },
  withdrawn: { text: "Not run", tone: "plain" },
};
