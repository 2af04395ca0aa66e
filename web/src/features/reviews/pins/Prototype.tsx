import { MapPin, Monitor, RotateCcw, Smartphone, ZoomIn, ZoomOut } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useReviewLink } from "@/api/reviews";
import { useNow } from "@/lib/browser";
import { useCommands } from "@/lib/commands";
import { draftNames, useDraft } from "@/lib/drafts";
import { Button, IconButton } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { Notice } from "@/ui/Notice";
import { NotLoaded } from "@/ui/Placeholder";
import type { SurfaceProps } from "../surface";
import { Aim, type Beneath } from "./Aim";
import { Marker } from "./Marker";
import { Notes, useNotes } from "./Notes";
import { type Absence, PinList } from "./PinList";
import css from "./Pins.module.css";
import { addressOf, anchorAt, type Pin, sought } from "./pins";
import type { Point } from "./protocol";
import { useFrame } from "./useFrame";
import { useKeptKeyboard } from "./useKeptKeyboard";
import { usePinning } from "./usePinning";
import { useRoom } from "./useRoom";

const PHONE = 390;
const DESKTOP = 1280;
const UNCHOSEN = { phone: null as boolean | null };

export function Prototype(props: SurfaceProps) {
  const { review, content } = props;
  const paths = content.files.map(({ path }) => path);
  const pages = paths.filter((path) => /\.html?$/i.test(path));
  const pinning = usePinning(props);

  const [run, setRun] = useState({ number: 0, page: pages[0] ?? "" });
  const [halt, setHalt] = useState<string | null>(null);
  const link = useReviewLink(review.id, run.number);
  const expired = useNow() > Date.parse(link.data?.expires_at ?? "");
  const element = useRef<HTMLIFrameElement>(null);
  const notes = useNotes(link.data?.url, paths);
  const frame = useFrame(element, pages, notes.add);
  const kept = useKeptKeyboard(element, () => {
    setHalt("The prototype kept taking the keyboard, so it was stopped.");
    frame.forget();
  });

  const [room, stage] = useRoom();
  const view = useDraft(draftNames.comment(review.thread_id, "width"), UNCHOSEN);
  const phone = view.draft.phone ?? window.innerWidth < 760;
  const [zoomed, setZoomed] = useState(false);
  const width = phone ? PHONE : Math.max(DESKTOP, room.width);
  const fitting = Math.min(1, room.width / width) || 1;
  const scale = zoomed ? 1 : fitting;
  const size = { width, height: room.height / scale };

  function start(page = pages[0] ?? "") {
    setRun({ number: run.number + 1, page });
    setHalt(null);
    notes.clear();
    frame.forget();
  }
  useCommands("This review", [
    {
      label: phone ? "Desktop width" : "Phone width",
      icon: phone ? Monitor : Smartphone,
      keys: "w",
      run: () => view.change({ phone: !phone }),
    },
    { label: "Restart the prototype", icon: RotateCcw, keys: "R", run: () => start() },
  ]);

  const here = pinning.pins.filter(({ anchor }) => anchor.page === frame.page);
  const followed = JSON.stringify([frame.visit, here.map(sought)]);
  const follow = useEffectEvent(() => frame.tell({ type: "follow", pins: here.map(sought) }));
  useEffect(() => void (followed && follow()), [followed]);

  const onViolation = useEffectEvent((event: SecurityPolicyViolationEvent) => {
    if (event.effectiveDirective !== "frame-src") return;
    notes.add({ kind: "blocked", text: event.blockedURI || "another site" });
    setHalt("The prototype tried to leave its own pages, so it was stopped.");
    frame.forget();
  });
  useEffect(() => {
    document.addEventListener("securitypolicyviolation", onViolation);
    return () => document.removeEventListener("securitypolicyviolation", onViolation);
  }, []);

  const beneath: Beneath = {
    at: (point) => frame.ask({ type: "at", point }),
    step: (by) => frame.ask({ type: "step", by }),
    scroll: (point, by) => frame.tell({ type: "scroll", point, by }),
  };

  async function pin(point: Point) {
    const page = frame.page ?? run.page;
    pinning.composer.begin(anchorAt(point, await beneath.at(point), page, width));
    pinning.choose(null);
  }

  function show(pin: Pin) {
    const page = pages.find((each) => each === pin.anchor.page);
    if (page === frame.page) frame.tell({ type: "reveal", pin: sought(pin) });
    else if (page) start(page);
  }

  async function onLoad() {
    // A page that was not sent, or whose address has expired, has nobody in it to answer.
    const asked = element.current;
    if (!(await beneath.at({ x: 0, y: 0 }))) return asked === element.current && frame.forget();
    const chosen = pinning.pins.find(({ id }) => id === pinning.current);
    const sent = chosen?.anchor.page === run.page && asked?.dataset.arrived === undefined;
    if (sent) frame.tell({ type: "reveal", pin: sought(chosen) });
    asked?.setAttribute("data-arrived", "");
  }

  const spotOf = ({ id }: Pin) => frame.spots.find((spot) => spot.id === id);

  function absence(pin: Pin): Absence {
    if (pin.comment?.outdated) return { why: "Its page is gone" };
    if (pin.anchor.page !== frame.page) return frame.page ? { why: `On ${pin.anchor.page}` } : {};
    const state = spotOf(pin)?.state;
    if (state === "hidden") return { why: "Hidden just now" };
    if (state !== "gone") return {};
    return pin.earlier
      ? { why: "Its element is gone", outdated: true }
      : { why: "Not on the page just now" };
  }

  const trouble = halt ?? (expired ? "The prototype's address has expired." : null);
  return (
    <div className={css.surface}>
      <div className={css.tools}>
        {pinning.composer.allowed && (
          <Button keys="P" aria-pressed={pinning.on} onClick={pinning.toggle}>
            <MapPin size={16} />
            Pin
          </Button>
        )}
        <IconButton
          icon={Smartphone}
          label="Phone width"
          aria-pressed={phone}
          onClick={() => view.change({ phone: true })}
        />
        <IconButton
          icon={Monitor}
          label="Desktop width"
          aria-pressed={!phone}
          onClick={() => view.change({ phone: false })}
        />
        {fitting < 0.98 && (
          <IconButton
            icon={zoomed ? ZoomOut : ZoomIn}
            label={zoomed ? "Fit" : "Actual size"}
            onClick={() => setZoomed(!zoomed)}
          />
        )}
        <span className="soft one-line">
          {`${width} px`}
          {pages.length > 1 && frame.page && <Exact>{` · ${frame.page}`}</Exact>}
        </span>
        <IconButton icon={RotateCcw} label="Restart the prototype" onClick={() => start()} />
      </div>
      <div className={css.notices}>
        {trouble && (
          <Notice tone="amber" actions={<Button onClick={() => start()}>Restart</Button>}>
            {trouble}
          </Notice>
        )}
        <Notes {...notes} />
      </div>
      <div ref={stage} className={css.stage} data-fit={scale === fitting}>
        {!link.data && <NotLoaded what="the prototype" query={link} />}
        {link.data && !halt && room.width > 0 && (
          <div className={css.sheet} style={{ width: width * scale, height: room.height }}>
            <iframe
              key={link.data.url + run.number}
              ref={element}
              title="Prototype"
              src={addressOf(link.data.url, run.page)}
              sandbox="allow-scripts allow-forms"
              inert={kept || pinning.on}
              style={{ ...size, transform: `scale(${scale})` }}
              onLoad={onLoad}
            />
            {pinning.on && <Aim {...{ pinning, size, scale, beneath }} onPin={pin} />}
            {here.map((pin) => {
              const at = spotOf(pin);
              const covered = at?.state === "covered";
              if (at?.state !== "shown" && !covered) return null;
              return <Marker key={pin.id} {...{ pinning, pin, at, scale, covered }} />;
            })}
          </div>
        )}
      </div>
      <PinList
        pinning={pinning}
        hint={
          pinning.on
            ? "Press on an element, or on empty space."
            : "Try it out. To comment on a place in it, choose Pin."
        }
        absence={absence}
        onShow={show}
      />
    </div>
  );
}
