import { useState } from "react";
import { removeServer, useVariables } from "@/api/serverEntries";
import type { Server } from "@/api/types";
import { plural } from "@/lib/format";
import { Button } from "@/ui/Button";
import { FormDialog } from "@/ui/FormDialog";
import { AddDialog } from "./AddDialog";
import { EditDialog } from "./EditDialog";
import { VariablesDialog } from "./VariablesDialog";

export function AddServer() {
  const [open, setOpen] = useState(false);
  return (
    <div>
      <Button onClick={() => setOpen(true)}>Add a server</Button>
      {open && <AddDialog onClose={() => setOpen(false)} />}
    </div>
  );
}

export function EditServer({ server }: { server: Server }) {
  const [open, setOpen] = useState<"address" | "edit" | "remove" | "variables" | null>(null);
  const variables = useVariables(server.name);
  const missing = variables.filter(({ source }) => source === null).length;
  const { name } = server;
  const close = () => setOpen(null);

  return (
    <>
      {variables.length > 0 && (
        <Button look={missing ? "primary" : "plain"} onClick={() => setOpen("variables")}>
          {missing ? `Set ${plural(missing, "missing variable")}` : "Variables"}
        </Button>
      )}
      {server.plugin === null && (
        <>
          <Button onClick={() => setOpen("edit")}>Edit</Button>
          <Button onClick={() => setOpen("remove")}>Remove</Button>
        </>
      )}
      {server.plugin !== null && server.url?.trim() === "" && (
        <Button onClick={() => setOpen("address")}>Give it an address</Button>
      )}
      {open === "address" && <AddDialog inPlaceOf={name} onClose={close} />}
      {open === "variables" && (
        <VariablesDialog server={name} variables={variables} onClose={close} />
      )}
      {open === "edit" && <EditDialog name={name} onClose={close} />}
      {open === "remove" && (
        <FormDialog
          danger
          title={`Remove ${name}?`}
          action="Remove"
          onSubmit={() => removeServer(name)}
          onClose={close}
        >
          <p>
            Its entry goes, with its sign-in and the stored keys that no other server uses. To stop
            it only for a while, edit it and turn it off.
          </p>
        </FormDialog>
      )}
    </>
  );
}
