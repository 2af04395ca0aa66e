import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import { IconButton } from "./Button";
import { toastError } from "./Toast";

const CONFIRMED_MS = 2000;

async function copy(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A page served over plain HTTP beyond loopback has only the older way.
  function fill(event: ClipboardEvent) {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  }
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!copied) throw new Error("Not copied");
}

export function CopyButton({ label, text }: { label: string; text: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  const onClick = () =>
    copy(text).then(
      () => setCopied(true),
      () => toastError(new Error("The browser would not copy it. Select the text and copy that.")),
    );
  return (
    <IconButton icon={copied ? Check : Copy} label={copied ? "Copied" : label} onClick={onClick} />
  );
}
