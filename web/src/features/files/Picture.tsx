import { type ReactNode, useState } from "react";
import { useFileLink } from "@/api/files";

interface Props {
  fileId: string;
  alt: string;
  className: string | undefined;
  /** Shown if the image cannot be. */
  fallback: ReactNode;
}

export function Picture({ fileId, alt, className, fallback }: Props) {
  const link = useFileLink(fileId);
  const [broken, setBroken] = useState(false);
  if (link.error || broken) return fallback;
  if (!link.data) return null;
  return (
    <img className={className} src={link.data.url} alt={alt} onError={() => setBroken(true)} />
  );
}
