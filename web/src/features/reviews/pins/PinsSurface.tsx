import type { SurfaceProps } from "../surface";
import { Picture } from "./Picture";
import { Prototype } from "./Prototype";

export default function PinsSurface(props: SurfaceProps) {
  return props.review.kind === "image" ? <Picture {...props} /> : <Prototype {...props} />;
}
