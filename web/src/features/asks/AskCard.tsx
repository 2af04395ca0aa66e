import type { Outbox } from "@/features/compose/useOutbox";
import { ReviewCard } from "@/features/reviews/ReviewCard";
import { ApprovalCard } from "./ApprovalCard";
import type { CardProps } from "./Card";
import { QuestionCard } from "./QuestionCard";
import { isPlainQuestion } from "./question";
import { ServerQuestionCard } from "./ServerQuestionCard";
import { SignInCard } from "./SignInCard";

export function AskCard({ outbox, ...props }: CardProps & { outbox: Outbox }) {
  if (isPlainQuestion(props.ask)) return <QuestionCard {...props} outbox={outbox} />;
  if (props.ask.kind === "review") return <ReviewCard {...props} outbox={outbox} />;
  if (props.ask.topic === "sign_in") return <SignInCard {...props} />;
  if (props.ask.topic === "elicitation") return <ServerQuestionCard {...props} />;
  return <ApprovalCard {...props} />;
}
