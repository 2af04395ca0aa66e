import { X } from "lucide-react";
import { useState } from "react";
import { useChangeWeb } from "@/api/web";
import { IconButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { OneField } from "./OneField";
import css from "./web.module.css";

export function PrivateHosts({ hosts }: { hosts: string[] }) {
  const change = useChangeWeb();
  const [typed, setTyped] = useState("");
  const add = () =>
    change.mutate({ private_hosts: [...hosts, typed] }, { onSuccess: () => setTyped("") });

  return (
    <section className="stack">
      <div>
        <h2>Private hosts</h2>
        <p className="soft">
          This machine and your own network are never read, whoever gives the address, except for
          what you allow here.
        </p>
      </div>
      {hosts.length > 0 && (
        <ul className={css.list} aria-label="Allowed hosts">
          {hosts.map((host) => (
            <li key={host} className={css.host}>
              <code>{host}</code>
              <IconButton
                icon={X}
                label={`Stop allowing ${host}`}
                busy={change.isPending}
                onClick={() => change.mutate({ private_hosts: hosts.filter((h) => h !== host) })}
              />
            </li>
          ))}
        </ul>
      )}
      <OneField
        label="Host or network"
        action="Allow"
        placeholder="wiki.lan, localhost:3000 or 192.168.1.0/24"
        value={typed}
        busy={change.isPending}
        onChange={setTyped}
        onSubmit={add}
      />
      {change.error && (
        <Notice tone="red">{change.error.message.replace(/^private_hosts\.\d+: /, "")}</Notice>
      )}
    </section>
  );
}
