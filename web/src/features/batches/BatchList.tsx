import { Link } from "wouter";
import { paths } from "@/lib/paths";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import css from "./BatchList.module.css";
import { sameAction, type useFolding } from "./folding";

export function BatchList({ batches, toggle }: ReturnType<typeof useFolding>) {
  if (batches.length === 0) return null;
  return (
    <ul className={css.list} aria-label="Batches">
      {batches.map(({ id, title, rows, folds, folded }) => {
        const odd = rows.filter((row) => row.odd).length;
        return (
          <li key={id}>
            <Link href={paths.batch(id)}>
              <strong className="one-line">
                <Exact>{title}</Exact>
              </strong>
              <span className="soft one-line">{sameAction(rows)}</span>
              <span className="cluster">
                <Badge tone="amber">Review together</Badge>
                {odd > 0 && <Badge>{odd} set apart</Badge>}
              </span>
            </Link>
            {folds && (
              <Button look="link" aria-expanded={!folded} onClick={() => toggle(id)}>
                {folded ? "Show threads" : "Hide threads"}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
