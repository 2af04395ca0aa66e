import css from "./automations.module.css";

const format = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZone: "UTC",
});

/** On the clocks of the schedule's zone, which is how the server writes them. */
export function NextTimes({ times }: { times: string[] }) {
  return (
    <ol className={css.times} aria-label="Next times">
      {times.map((time) => (
        <li key={time}>
          <time dateTime={time} title={`Your time: ${new Date(time).toLocaleString()}`}>
            {format.format(new Date(`${time.slice(0, 19)}Z`))}
          </time>
        </li>
      ))}
    </ol>
  );
}
