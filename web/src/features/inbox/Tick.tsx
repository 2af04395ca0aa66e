import css from "./Tick.module.css";

interface Props {
  label: string;
  checked: boolean | "mixed";
  onToggle(shift: boolean): void;
}

/** A checkbox with room around it for a finger. */
export function Tick({ label, checked, onToggle }: Props) {
  return (
    <label className={css.tick}>
      <input
        type="checkbox"
        aria-label={label}
        checked={checked === true}
        ref={(input) => {
          if (input) input.indeterminate = checked === "mixed";
        }}
        onChange={({ nativeEvent }) => onToggle((nativeEvent as MouseEvent).shiftKey)}
      />
    </label>
  );
}
