import { File as FileIcon, FileImage, FileSpreadsheet, FileText } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import type { StoredFile } from "@/api/files";
import { spellHidden } from "@/lib/hidden";
import { Exact } from "@/ui/Exact";
import { Loading } from "@/ui/Placeholder";
import { Sheet } from "@/ui/Sheet";
import { Spinner } from "@/ui/Spinner";
import { toastError } from "@/ui/Toast";
import css from "./Chip.module.css";
import { DownloadButton } from "./DownloadButton";
import { fileSize, isPicture } from "./describe";
import { Picture } from "./Picture";

const Preview = lazy(() => import("./Preview"));

const ICONS = {
  image: FileImage,
  pdf: FileText,
  word: FileText,
  text: FileText,
  excel: FileSpreadsheet,
  csv: FileSpreadsheet,
  other: FileIcon,
};

export function Chips({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ul className={css.chips} aria-label={label}>
      {children}
    </ul>
  );
}

function Face({ mark, name, children }: { mark: ReactNode; name: string; children: ReactNode }) {
  return (
    <>
      <span className={css.mark}>{mark}</span>
      <span className={css.words}>
        <span className="one-line" title={spellHidden(name)}>
          <Exact>{name}</Exact>
        </span>{" "}
        {children}
      </span>
    </>
  );
}

interface Props {
  file: StoredFile;
  /** In place of the preview, which is still shown if this fails. */
  open?: () => Promise<unknown>;
  /** The button at its end. */
  children: ReactNode;
}

/** A file that opens its preview. */
export function FileChip({ file, open, children }: Props) {
  const [previewing, setPreviewing] = useState(false);
  function fallBack(error: Error) {
    toastError(error);
    setPreviewing(true);
  }
  const Icon = ICONS[file.kind];
  const icon = <Icon size={18} />;
  const mark = isPicture(file) ? (
    <Picture fileId={file.id} alt="" className={css.thumbnail} fallback={icon} />
  ) : (
    icon
  );
  return (
    <li className={css.chip}>
      <button
        type="button"
        className={css.face}
        aria-label={`${open ? "Open" : "Preview"} ${spellHidden(file.name)}, ${fileSize(file.size)}`}
        onClick={() => (open ? open().catch(fallBack) : setPreviewing(true))}
      >
        <Face mark={mark} name={file.name}>
          <span className="soft">{fileSize(file.size)}</span>
        </Face>
      </button>
      {children}
      {previewing && (
        <Sheet
          title={<Exact>{file.name}</Exact>}
          actions={<DownloadButton file={file} />}
          onClose={() => setPreviewing(false)}
        >
          <Suspense fallback={<Loading>Loading the preview…</Loading>}>
            <Preview file={file} />
          </Suspense>
        </Sheet>
      )}
    </li>
  );
}

export function UploadChip(props: { name: string; share: number; children: ReactNode }) {
  return (
    <li className={css.chip}>
      <span className={css.face}>
        <Face mark={<Spinner />} name={props.name}>
          <progress aria-label={`Uploading ${spellHidden(props.name)}`} value={props.share} />
        </Face>
      </span>
      {props.children}
    </li>
  );
}
