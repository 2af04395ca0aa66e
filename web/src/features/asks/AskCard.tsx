import type { Outbox } from "@/features/compose/useOutbox";
import { ReviewCard } from "@/features/reviews/ReviewCard";
import { useCan } from "@/people";
import { ApprovalCard } from "./ApprovalCard";
import type { CardProps } from "./Card";
import { QuestionCard } from "./QuestionCard";
import { QuestionToRead } from "./QuestionToRead";
import { isPlainQuestion } from "./question";
import { ServerQuestionCard } from "./ServerQuestionCard";
import { SignInCard } from "./SignInCard";

export function AskCard({ outbox, ...props }: CardProps & { outbox: Outbox }) {
  if (!useCan("work") && props.ask.kind !== "review") {
    if (props.ask.kind === "question") return <QuestionToRead {...props} />;
    return <ApprovalCard {...props} ask={{ ...props.ask, allowed: [] }} />;
  }
  if (isPlainQuestion(props.ask)) return <QuestionCard {...props} outbox={outbox} />;
  if (props.ask.kind === "review") return <ReviewCard {...props} outbox={outbox} />;
  if (props.ask.topic === "sign_in") return <SignInCard {...props} />;
  if (props.ask.topic === "elicitation") return <ServerQuestionCard {...props} />;
  return <ApprovalCard {...props} />;
}
