import type { Hit } from "@/api/search";
import { Exact } from "@/ui/Exact";
import css from "./SearchPane.module.css";

export function Snippet({ spans }: { spans: Hit["snippet"] }) {
  let offset = 0;
  return spans.map(({ text, hit }) => {
    offset += text.length;
    const Tag = hit ? "mark" : "span";
    return (
      <Tag key={offset} className={hit ? css.found : undefined}>
        <Exact>{text}</Exact>
      </Tag>
    );
  });
}
