import { Paperclip, X } from "lucide-react";
import { useRef } from "react";
import { Chips, FileChip, UploadChip } from "@/features/files/Chip";
import { spellHidden } from "@/lib/hidden";
import { Button, IconButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import css from "./Attachments.module.css";
import { useFileDrop } from "./incomingFiles";
import { dropUpload } from "./uploads";
import type { MessageDraft } from "./useMessageDraft";

interface Props {
  message: MessageDraft;
  /** While it is being sent, a message does not change. */
  sending: boolean;
}

export function AttachButton({ message, sending }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton
        icon={Paperclip}
        label="Attach files"
        busy={sending}
        onClick={() => picker.current?.click()}
      />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          message.attach([...(target.files ?? [])]);
          // So that the same file can be picked again.
          target.value = "";
        }}
      />
    </>
  );
}

/** A draft's files: those that are kept, those on their way, and those that were refused. */
export function Attachments({ message, sending }: Props) {
  const { draft, uploads, refused } = message;
  const dragging = useFileDrop((files) => sending || message.attach(files));
  const remove = (name: string, onClick: () => void) => (
    <IconButton icon={X} label={`Remove ${spellHidden(name)}`} busy={sending} onClick={onClick} />
  );
  return (
    <>
      {refused.length > 0 && (
        <Notice tone="red" actions={<Button onClick={message.dismissRefusals}>Dismiss</Button>}>
          <div className={css.bounded}>
            {refused.map(({ id, refusal }) => (
              <p key={id}>{refusal}</p>
            ))}
          </div>
        </Notice>
      )}
      {draft.files.length + uploads.length > 0 && (
        <div className={css.bounded}>
          <Chips label="Files to send">
            {draft.files.map((file) => (
              <FileChip key={file.id} file={file}>
                {remove(file.name, () => message.detach(file))}
              </FileChip>
            ))}
            {uploads.map((upload) => (
              <UploadChip key={upload.id} name={upload.name} share={upload.share}>
                {remove(upload.name, () => dropUpload(upload))}
              </UploadChip>
            ))}
          </Chips>
        </div>
      )}
      {message.empty && draft.files.length > 0 && (
        <p className="soft">Write what to do with {draft.files.length === 1 ? "it" : "them"}.</p>
      )}
      {dragging && <p className={css.target}>Drop to attach</p>}
    </>
  );
}
