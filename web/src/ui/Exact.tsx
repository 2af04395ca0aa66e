import { codePoint, splitHidden } from "@/lib/hidden";
import css from "./Exact.module.css";

/** Text in which every invisible or direction-changing character is replaced by its number. */
export function Exact({ children }: { children: string }) {
  return splitHidden(children).map(({ text, hidden, offset }) =>
    hidden ? (
      <mark key={offset} className={css.hidden} title="A hidden character">
        {codePoint(text)}
      </mark>
    ) : (
      text
    ),
  );
}

export function CodeBlock({ children }: { children: string }) {
  return (
    <pre className={css.block}>
      <Exact>{children}</Exact>
    </pre>
  );
}
