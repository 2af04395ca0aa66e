import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { type ServerVariable, setVariable, unsetVariable } from "@/api/serverEntries";
import { Button } from "@/ui/Button";
import { FormDialog } from "@/ui/FormDialog";
import { Input } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import { ErrorNotice } from "@/ui/Notice";
import { toast } from "@/ui/Toast";
import css from "./editing.module.css";

const SOURCES = {
  environment: "Set where Laterbox started",
  stored: "Stored. Type to replace it",
  default: "Optional",
};

interface Props {
  server: string;
  variables: ServerVariable[];
  onClose(): void;
}

export function VariablesDialog({ server, variables, onClose }: Props) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const forget = useMutation({ mutationFn: (name: string) => unsetVariable(server, name) });
  const given = Object.entries(typed).filter(([, value]) => value.trim());

  async function save() {
    for (const [name, value] of given) await setVariable(server, name, value);
    toast("Stored.");
  }

  return (
    <FormDialog
      title={`Variables of ${server}`}
      action="Store"
      incomplete={given.length === 0}
      onSubmit={save}
      onClose={onClose}
    >
      <p className="soft">
        Values go to the secret store and are never shown again. Every trusted server that names one
        gets it.
      </p>
      {variables.map(({ name, source }) => (
        <Labelled key={name} label={name}>
          {(id) => (
            <div className={css.withButton}>
              <Input
                id={id}
                type="password"
                autoComplete="new-password"
                placeholder={source ? SOURCES[source] : "Not set"}
                disabled={source === "environment"}
                value={typed[name] ?? ""}
                onChange={(event) => setTyped({ ...typed, [name]: event.target.value })}
              />
              {source === "stored" && (
                <Button aria-label={`Forget ${name}`} onClick={() => forget.mutate(name)}>
                  Forget
                </Button>
              )}
            </div>
          )}
        </Labelled>
      ))}
      <ErrorNotice error={forget.error} />
    </FormDialog>
  );
}
