import type { SurfaceProps } from "../surface";

export default function DocumentSurface({ review }: SurfaceProps) {
  return <p>{review.title}</p>;
}
