import { Exact } from "@/ui/Exact";
import { Card, type CardProps } from "./Card";

/** A question, for someone who cannot answer it. */
export function QuestionToRead({ ask, alone }: CardProps) {
  return (
    <Card {...{ ask, alone }} error={null} buttons={null} onSubmit={() => {}}>
      {ask.topic !== "agent" && (
        <p>
          <Exact>{ask.why}</Exact>
        </p>
      )}
      {ask.options.length > 0 && (
        <ul aria-label="Options">
          {ask.options.map(({ label, detail }) => (
            <li key={label}>
              <Exact>{detail ? `${label}: ${detail}` : label}</Exact>
            </li>
          ))}
        </ul>
      )}
      <p className="soft">It waits for an answer from a member or an admin.</p>
    </Card>
  );
}
