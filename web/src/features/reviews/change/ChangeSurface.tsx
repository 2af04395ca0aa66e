import type { SurfaceProps } from "../surface";

export default function ChangeSurface({ review }: SurfaceProps) {
  return <p>{review.title}</p>;
}
