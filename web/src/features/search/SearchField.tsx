import { Search, SquarePen, X } from "lucide-react";
import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { navigate } from "wouter/use-browser-location";
import { QUERY_CHARS } from "@/api/search";
import { openNewTask } from "@/features/compose/NewTask";
import type { Place } from "@/features/inbox/place";
import { isComposing } from "@/lib/keys";
import { paths } from "@/lib/paths";
import { Only } from "@/people";
import { IconButton } from "@/ui/Button";
import { Key } from "@/ui/Key";
import css from "./SearchField.module.css";
import { PAUSE_MS } from "./words";

const FIELD_ID = "search";

export function focusSearch(): void {
  const field = () => document.querySelector<HTMLInputElement>(`#${FIELD_ID}`);
  // At once, so that no letter typed after the slash is taken for a shortcut.
  if (!field()?.offsetParent) flushSync(() => navigate(paths.search));
  field()?.focus();
  field()?.select();
}

export function SearchField({ place }: { place: Place }) {
  const searching = place.scope === null;
  const asked = searching ? (place.params.get("q") ?? "") : "";
  /** What has been typed, until the address has it. */
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? asked;
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const cameFrom = useRef(paths.home);
  useEffect(() => {
    if (!searching) cameFrom.current = place.path;
  }, [searching, place.path]);
  useEffect(() => () => clearTimeout(timer.current), []);

  function ask(q: string) {
    clearTimeout(timer.current);
    setTyped(null);
    if (q === asked) return;
    const next = new URLSearchParams(searching ? place.href().split("?")[1] : "");
    next.set("q", q);
    navigate(`${paths.search}?${next}`, { replace: searching });
  }

  function type(value: string, composing: boolean) {
    clearTimeout(timer.current);
    setTyped(value);
    // Half-composed text is not what the person means.
    if (!composing) timer.current = setTimeout(() => ask(value), PAUSE_MS);
  }

  function leave() {
    clearTimeout(timer.current);
    setTyped(null);
    if (searching) navigate(cameFrom.current);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === "Escape") leave();
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    flushSync(() => ask(text));
    document.querySelector<HTMLElement>("[data-hits]")?.focus();
  }

  return (
    <div className={css.bar}>
      <search className={css.box}>
        <Search size={15} />
        <input
          id={FIELD_ID}
          type="search"
          aria-label="Search"
          placeholder="Search"
          autoComplete="off"
          enterKeyHint="search"
          maxLength={QUERY_CHARS}
          value={text}
          onChange={({ target, nativeEvent }) =>
            type(target.value, (nativeEvent as InputEvent).isComposing)
          }
          onCompositionEnd={(event) => type(event.currentTarget.value, false)}
          onKeyDown={onKeyDown}
        />
        {searching ? (
          <IconButton icon={X} label="Leave search" onClick={leave} />
        ) : (
          <Key hint>/</Key>
        )}
      </search>
      <Only who="work">
        <span className={css.compose}>
          <IconButton icon={SquarePen} label="New task" look="primary" onClick={openNewTask} />
        </span>
      </Only>
    </div>
  );
}
