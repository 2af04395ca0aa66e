import type { Marketplace } from "@/api/plugins";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import css from "./plugins.module.css";

interface Props {
  offers: Marketplace["plugins"];
  busy: boolean;
  onChoose(name: string): void;
}

export function Offers({ offers, busy, onChoose }: Props) {
  return (
    <ul className={css.list}>
      {offers.map(({ name, description }) => (
        <li key={name}>
          <div className={css.spread}>
            <div>
              <strong>
                <Exact>{name}</Exact>
              </strong>
              <p className={`soft ${css.brief}`}>{description}</p>
            </div>
            <Button aria-label={`Look inside ${name}`} busy={busy} onClick={() => onChoose(name)}>
              Look inside
            </Button>
          </div>
        </li>
      ))}
    </ul>
  );
}
