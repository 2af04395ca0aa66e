import { type ChangeEvent, useState } from "react";
import { type OidcProvider, setOidc } from "@/api/oidc";
import { Choices } from "@/ui/Choices";
import { FormDialog } from "@/ui/FormDialog";
import { LabelledInput } from "@/ui/Labelled";

const ROLES = [
  { value: "viewer", text: "Viewer" },
  { value: "member", text: "Member" },
  { value: "auditor", text: "Auditor" },
] as const;

interface Props {
  saved: OidcProvider | null;
  onClose(): void;
}

export function ProviderDialog({ saved, onClose }: Props) {
  const [role, setRole] = useState(saved?.newcomer_role ?? "viewer");
  const [form, setForm] = useState({
    issuer: saved?.issuer ?? "",
    clientId: saved?.client_id ?? "",
    secret: "",
    label: saved?.label ?? "single sign-on",
    hours: String(saved?.hours ?? 12),
    domains: saved?.domains.join(", ") ?? "",
  });
  const domains = form.domains.split(/[\s,]+/).filter(Boolean);
  const keepsSecret = saved?.has_secret && form.issuer === saved.issuer;

  const bound = (name: keyof typeof form) => ({
    value: form[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      setForm({ ...form, [name]: target.value }),
  });

  const save = () =>
    setOidc({
      issuer: form.issuer,
      client_id: form.clientId.trim(),
      client_secret: form.secret.trim() || null,
      label: form.label,
      hours: Number(form.hours),
      domains,
      newcomer_role: domains.length > 0 ? role : null,
    });

  return (
    <FormDialog
      title="The provider"
      action="Check and save"
      incomplete={!form.issuer.trim() || !form.clientId.trim()}
      onSubmit={save}
      onClose={onClose}
    >
      <LabelledInput
        label="Issuer"
        placeholder="https://accounts.example.com"
        {...bound("issuer")}
      />
      <LabelledInput label="Client ID" autoComplete="off" {...bound("clientId")} />
      <LabelledInput
        label="Client secret"
        type="password"
        autoComplete="new-password"
        placeholder={keepsSecret ? "Stored. Leave empty to keep it." : "Empty if it has none"}
        {...bound("secret")}
      />
      <LabelledInput label="Name on the button" {...bound("label")} />
      <LabelledInput label="Hours that a sign-in lasts" type="number" {...bound("hours")} />
      <LabelledInput
        label="Domains whose people may join"
        placeholder="None: only people whom an admin has added"
        {...bound("domains")}
      />
      {domains.length > 0 && (
        <>
          <p className="soft">Anyone with a verified address there is added, with this role:</p>
          <Choices label="Role for newcomers" choices={ROLES} value={role} onChange={setRole} />
        </>
      )}
    </FormDialog>
  );
}
