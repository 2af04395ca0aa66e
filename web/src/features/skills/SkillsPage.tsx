import { useSearchParams } from "wouter";
import { EditSkill, NewSkill } from "./Editor";
import { SkillList } from "./SkillList";
import { SkillView } from "./SkillView";

export default function SkillsPage() {
  const [params] = useSearchParams();
  const shown = params.get("id");
  const edited = params.get("edit");
  if (params.has("new")) return <NewSkill />;
  if (edited) return <EditSkill key={edited} id={edited} />;
  return shown ? <SkillView key={shown} id={shown} /> : <SkillList />;
}
