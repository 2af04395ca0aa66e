import { useState } from "react";
import { fetchAsSent, useReviewLink } from "@/api/reviews";
import { Choices } from "@/ui/Choices";
import { Notice } from "@/ui/Notice";
import { NotLoaded } from "@/ui/Placeholder";
import type { SurfaceProps } from "../surface";
import { Aim } from "./Aim";
import { Marker } from "./Marker";
import { PinList } from "./PinList";
import css from "./Pins.module.css";
import { addressOf } from "./pins";
import type { Point } from "./protocol";
import { usePinning } from "./usePinning";
import { useRoom } from "./useRoom";

const SIZES = [
  { value: "fit", text: "Fit" },
  { value: "actual", text: "Actual size" },
] as const;

type Size = { width: number; height: number };

/** A drawing that states no size gets an arbitrary one from the browser. Its own is its viewBox. */
async function sizeOfDrawing(reviewId: string): Promise<Size | null> {
  const text = await (await fetchAsSent(reviewId)).text();
  const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  if (!(root instanceof SVGSVGElement) || /\d[a-z]*$/.test(root.getAttribute("width") ?? ""))
    return null;
  const { width = 0, height = 0 } = root.viewBox.baseVal ?? {};
  return width >= 1 && height >= 1 ? { width, height } : null;
}

export function Picture(props: SurfaceProps) {
  const { review, content } = props;
  const { path = "", media_type = "" } = content.files[0] ?? {};
  const link = useReviewLink(review.id);
  const pinning = usePinning(props);
  const [room, stage] = useRoom();
  const [zoom, setZoom] = useState<"fit" | "actual">("fit");
  const [size, setSize] = useState<Size | null>(null);
  const [broken, setBroken] = useState(false);
  const fitting = size ? Math.min(1, room.width / size.width, room.height / size.height) : 1;
  const scale = zoom === "fit" ? fitting : 1;

  async function measure({ naturalWidth, naturalHeight }: HTMLImageElement) {
    const drawing = media_type === "image/svg+xml";
    const own = drawing ? await sizeOfDrawing(review.id).catch(() => null) : null;
    setSize(own ?? { width: naturalWidth || 300, height: naturalHeight || 150 });
  }

  function pin({ x, y }: Point) {
    pinning.composer.begin({ kind: "pin", page: path, x: Math.round(x), y: Math.round(y) });
  }

  return (
    <div className={css.surface}>
      <div className={css.tools}>
        <Choices label="Size" choices={SIZES} value={zoom} onChange={setZoom} />
        {size && <span className="soft">{`${size.width} × ${size.height}`}</span>}
      </div>
      <div className={css.notices}>
        {broken && <Notice tone="red">This image cannot be shown. Ask for it again.</Notice>}
      </div>
      <div ref={stage} className={css.stage} data-fit={zoom === "fit"}>
        {!link.data && <NotLoaded what="the image" query={link} />}
        {link.data && !broken && (
          <div
            className={css.sheet}
            style={{ width: (size?.width ?? 0) * scale, height: (size?.height ?? 0) * scale }}
          >
            <img
              src={addressOf(link.data.url, path)}
              alt={review.title}
              onLoad={(event) => measure(event.currentTarget)}
              onError={() => setBroken(true)}
            />
            {size && pinning.on && <Aim {...{ pinning, size, scale }} onPin={pin} />}
            {size &&
              pinning.pins
                .filter(({ comment }) => !comment?.outdated)
                .map((pin) => <Marker key={pin.id} at={pin.anchor} {...{ pinning, pin, scale }} />)}
          </div>
        )}
      </div>
      <PinList pinning={pinning} hint="Press on the image to pin a comment there." />
    </div>
  );
}
