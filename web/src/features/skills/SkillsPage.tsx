import { useSearchParams } from "wouter";
import { useCan } from "@/people";
import { EditSkill, NewSkill } from "./Editor";
import { SkillList } from "./SkillList";
import { SkillView } from "./SkillView";

export default function SkillsPage() {
  const [params] = useSearchParams();
  const shown = params.get("id");
  const edited = params.get("edit");
  const edits = useCan("administer");
  if (edits && params.has("new")) return <NewSkill />;
  if (edits && edited) return <EditSkill key={edited} id={edited} />;
  return shown ? <SkillView key={shown} id={shown} /> : <SkillList />;
}
