import type { SurfaceProps } from "../surface";

export default function PinsSurface({ review }: SurfaceProps) {
  return <p>{review.title}</p>;
}
