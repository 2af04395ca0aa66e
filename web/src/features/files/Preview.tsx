import { useState } from "react";
import { type StoredFile, useFileText } from "@/api/files";
import { Button } from "@/ui/Button";
import { Code } from "@/ui/Code";
import { Markdown } from "@/ui/Markdown";
import { Notice } from "@/ui/Notice";
import { NotLoaded } from "@/ui/Placeholder";
import { extension, isPicture } from "./describe";
import { Picture } from "./Picture";
import css from "./Preview.module.css";
import { Table } from "./Table";
import { splitSheets } from "./tables";

/** Longer Markdown takes seconds to parse, and is shown as source. */
const MARKDOWN_CHARS = 100_000;

export default function Preview({ file }: { file: StoredFile }) {
  const none = <Notice>This file cannot be shown here. Download it to open it.</Notice>;
  if (file.kind === "other") return none;
  if (!isPicture(file)) return <TextPreview file={file} />;
  return <Picture fileId={file.id} alt={file.name} className={css.picture} fallback={none} />;
}

function TextPreview({ file }: { file: StoredFile }) {
  const query = useFileText(file.id);
  const [asSource, setAsSource] = useState(false);
  if (!query.data) return <NotLoaded what="the preview" query={query} />;

  const { text, truncated } = query.data;
  if (!text.trim()) return <Notice>This file has no text to show. Download it to open it.</Notice>;
  const extracted = ["pdf", "word", "excel"].includes(file.kind);
  const formatted = format(file, text);
  const hasSource = formatted && !extracted;
  return (
    <div className="stack">
      {truncated && <Notice>This is only the start. Download the file for the rest.</Notice>}
      {extracted && <p className="soft">The text of this file, without its layout or pictures.</p>}
      {hasSource && (
        <div className={css.switch}>
          <Button look="link" onClick={() => setAsSource(!asSource)}>
            {asSource ? "Show formatted" : "Show source"}
          </Button>
        </div>
      )}
      {formatted && !asSource ? formatted : <Code language={extension(file)}>{text}</Code>}
    </div>
  );
}

/** Null for what is shown only as source: code, HTML and SVG among it. */
function format(file: StoredFile, text: string) {
  const type = extension(file);
  if (file.kind === "csv") return <Table name={file.name} csv={text} />;
  if (file.kind === "excel") {
    return splitSheets(text).map((sheet) => (
      <section key={sheet.name} className="stack">
        <h3>{sheet.name}</h3>
        <Table {...sheet} />
      </section>
    ));
  }
  if (file.kind === "pdf" || file.kind === "word" || type === "txt") {
    return <p className={css.text}>{text}</p>;
  }
  const isMarkdown = type === "md" || type === "markdown";
  return isMarkdown && text.length <= MARKDOWN_CHARS ? <Markdown>{text}</Markdown> : null;
}
