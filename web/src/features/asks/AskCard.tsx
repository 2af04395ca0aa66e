import { ApprovalCard } from "./ApprovalCard";
import type { CardProps } from "./Card";
import { QuestionCard } from "./QuestionCard";
import { ServerQuestionCard } from "./ServerQuestionCard";
import { SignInCard } from "./SignInCard";

export function AskCard(props: CardProps) {
  if (props.ask.topic === "sign_in") return <SignInCard {...props} />;
  if (props.ask.topic === "elicitation") return <ServerQuestionCard {...props} />;
  return props.ask.kind === "approval" ? <ApprovalCard {...props} /> : <QuestionCard {...props} />;
}
