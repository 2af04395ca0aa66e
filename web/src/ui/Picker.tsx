import type { LucideIcon } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from "react";
import { isComposing } from "@/lib/keys";
import { Input } from "./fields";
import css from "./Picker.module.css";

export interface Choice {
  id: string;
  icon: LucideIcon;
  label: ReactNode;
  group?: string;
  detail?: ReactNode;
  choose(): void;
}

interface Props {
  label: string;
  text: string;
  maxLength: number;
  choices: Choice[];
  onText(text: string, composing: boolean): void;
}

const fold = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Those whose name holds every typed word, with the ones that start so first. */
export function matching<T>(items: T[], name: (item: T) => string, typed: string): T[] {
  const text = fold(typed).trim();
  const words = text.split(/\s+/);
  const starts = (item: T) => Number(fold(name(item)).startsWith(text));
  return items
    .filter((item) => words.every((word) => fold(name(item)).includes(word)))
    .sort((a, b) => starts(b) - starts(a));
}

/** A field above a list of choices. The focus stays in the field, and arrows move the choice. */
export function Picker({ label, text, maxLength, choices, onText }: Props) {
  const id = useId();
  const [activeId, setActiveId] = useState<string | null>(null);
  const active = Math.max(
    0,
    choices.findIndex((choice) => choice.id === activeId),
  );
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [id, active]);

  function onKeyDown(event: KeyboardEvent) {
    if (isComposing(event.nativeEvent)) return;
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) setActiveId(choices.at((active + by) % choices.length)?.id ?? null);
    else if (event.key === "Enter" && !event.repeat) choices[active]?.choose();
    else return;
    event.preventDefault();
  }

  return (
    <>
      <Input
        role="combobox"
        aria-label={label}
        aria-expanded={choices.length > 0}
        aria-controls={id}
        aria-autocomplete="list"
        aria-activedescendant={choices.length > 0 ? `${id}-${active}` : undefined}
        placeholder={label}
        maxLength={maxLength}
        value={text}
        onChange={({ target, nativeEvent }) => {
          setActiveId(null);
          onText(target.value, (nativeEvent as InputEvent).isComposing);
        }}
        onCompositionEnd={(event) => onText(event.currentTarget.value, false)}
        onKeyDown={onKeyDown}
      />
      <div
        id={id}
        className={css.list}
        role="listbox"
        aria-label="Choices"
        hidden={choices.length === 0}
      >
        {choices.map(({ icon: Icon, ...choice }, index) => (
          <button
            key={choice.id}
            id={`${id}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            className={css.choice}
            aria-selected={index === active}
            onPointerMove={() => setActiveId(choice.id)}
            onClick={choice.choose}
          >
            <Icon size={15} />
            <span className="one-line">{choice.label}</span>
            <span className={`${css.group} soft one-line`}>{choice.group}</span>
            {choice.detail}
          </button>
        ))}
      </div>
    </>
  );
}
