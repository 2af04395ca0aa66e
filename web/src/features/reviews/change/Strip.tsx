import { Check } from "lucide-react";
import type { FileProgress, Section } from "@/api/reviews";
import { spellHidden } from "@/lib/hidden";
import css from "./Change.module.css";

/** With more, only the flagged ones show their titles. */
const TITLED = 8;

interface Props {
  sections: Section[];
  done: boolean[];
  progress: ReadonlyMap<string, FileProgress>;
  at: number;
  go(to: number): void;
}

function reveal(pill: HTMLElement | null) {
  pill?.scrollIntoView({ block: "nearest", inline: "center" });
}

export function Strip({ sections, done, progress, at, go }: Props) {
  return (
    <nav className={css.strip} aria-label="Sections">
      {sections.map(({ files, hardest, unmentioned, ...section }, index) => {
        const title = spellHidden(section.title);
        const revised = files.some((path) => progress.get(path)?.state === "revised");
        const flags = [hardest && "look hardest here", revised && "revised"].filter(Boolean);
        const name = [`${index + 1} ${title}`, ...flags].join(" · ");
        const flagged = unmentioned || flags.length > 0;
        return (
          <button
            key={files[0]}
            ref={index === at ? reveal : null}
            type="button"
            className={css.pill}
            title={name}
            aria-label={done[index] ? `${name} · reviewed` : name}
            aria-current={index === at ? "step" : undefined}
            data-tone={done[index] ? "green" : flagged ? "amber" : "plain"}
            onClick={() => go(index)}
          >
            {done[index] && <Check size={13} />}
            {index + 1}
            {(sections.length <= TITLED || hardest || unmentioned) && (
              <>
                {" "}
                <span className="one-line">{title}</span>
                {flags.map((flag) => ` · ${flag}`)}
              </>
            )}
          </button>
        );
      })}
    </nav>
  );
}
