import { ApprovalCard } from "./ApprovalCard";
import type { CardProps } from "./Card";
import { QuestionCard } from "./QuestionCard";

export function AskCard(props: CardProps) {
  return props.ask.kind === "approval" ? <ApprovalCard {...props} /> : <QuestionCard {...props} />;
}
