import { useState } from "react";
import { newIdempotencyKey } from "@/api/http";
import { addPerson, changePerson, removePerson, type SignInLink } from "@/api/people";
import { Options } from "@/features/asks/Options";
import { isLoopback } from "@/lib/browser";
import { plural } from "@/lib/format";
import { can, type Person, type Role, useMe, usePeople } from "@/people";
import { Copyable } from "@/ui/Copyable";
import { FormDialog } from "@/ui/FormDialog";
import { Select } from "@/ui/fields";
import { Labelled, LabelledInput } from "@/ui/Labelled";
import { Notice } from "@/ui/Notice";
import { ShownOnce } from "@/ui/ShownOnce";
import { Time } from "@/ui/Time";
import { toast } from "@/ui/Toast";
import css from "./people.module.css";
import { NAME_CHARS, ROLES } from "./roles";

const ROLE_OPTIONS = Object.entries(ROLES).map(([value, { name, does }]) => ({
  value,
  label: name,
  detail: does,
}));

interface Props {
  person: Person;
  onClose(): void;
}

/** Without a person, it adds one. */
export function EditPerson(props: {
  person?: Person;
  onAdded?(person: Person): void;
  onClose(): void;
}) {
  const { person, onAdded, onClose } = props;
  const me = useMe();
  const [name, setName] = useState(person?.name ?? "");
  const [email, setEmail] = useState(person?.email ?? "");
  const [role, setRole] = useState<Role>(person?.role ?? "member");
  const [key] = useState(newIdempotencyKey);
  const body = { name, role, email: email.trim() || null };
  const fixed = person && (person.is_owner || person.id === me.id);
  return (
    <FormDialog
      title={person ? `Change ${person.name}` : "Add someone"}
      action={person ? "Save" : "Add and get a link"}
      incomplete={!name.trim()}
      onSubmit={() => (person ? changePerson(person.id, body) : addPerson(body, key).then(onAdded))}
      onClose={onClose}
    >
      <LabelledInput
        label="Name"
        maxLength={NAME_CHARS}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <LabelledInput
        label="Email (optional, for single sign-on)"
        type="email"
        value={email}
        onChange={({ target }) => setEmail(target.value)}
      />
      {!fixed && (
        <Options
          label="Role"
          options={ROLE_OPTIONS}
          picks={[role]}
          onChange={([picked]) => setRole(picked as Role)}
        />
      )}
      {person && can(person, "work") && !can({ role }, "work") && (
        <Notice tone="amber">
          Their grants and coding agents’ tokens end, and their automations are paused. Their shared
          projects and unfinished threads pass to you.
        </Notice>
      )}
    </FormDialog>
  );
}

export function RemovePerson({ person, onClose }: Props) {
  const heirs = usePeople().filter(
    (each) => each.id !== person.id && !each.removed_at && can(each, "work"),
  );
  const [heirId, setHeirId] = useState(useMe().id);
  const heir = heirs.find(({ id }) => id === heirId)?.name;

  async function remove() {
    const done = await removePerson(person.id, heirId);
    const passed = `${plural(done.passed_threads, "thread")} passed to ${done.heir.name}`;
    toast(`Removed. ${passed}, and ${plural(done.paused_automations, "automation")} paused.`);
  }

  return (
    <FormDialog
      title={`Remove ${person.name}?`}
      action="Remove"
      danger
      onSubmit={remove}
      onClose={onClose}
    >
      <Labelled label="Who takes over">
        {(id) => (
          <Select id={id} value={heirId} onChange={({ target }) => setHeirId(target.value)}>
            {heirs.map((each) => (
              <option key={each.id} value={each.id}>
                {each.name}
              </option>
            ))}
          </Select>
        )}
      </Labelled>
      <ul className={css.points}>
        <li>They are signed out everywhere. Their tokens and grants end.</li>
        <li>Their automations are paused.</li>
        <li>
          {heir} gets their shared projects, and their threads that are under way or have an open
          ask, even private ones.
        </li>
        <li>What they finished in private stays private, and the ledger goes on naming them.</li>
        <li>You can bring them back.</li>
      </ul>
    </FormDialog>
  );
}

export function Invitation({ person, link, onClose }: Props & { link: SignInLink }) {
  return (
    <ShownOnce title={`Send this link to ${person.name}`} onClose={onClose}>
      <p>
        It signs one browser in as them, until <Time at={link.expires_at} as="moment" />. Send it
        privately: whoever opens it first gets in.
      </p>
      <Copyable name="Sign-in link">{link.url}</Copyable>
      {isLoopback(link.url) && (
        <Notice tone="amber">
          This address works only on the computer where Laterbox runs. For others, set up remote
          access first: `docs/remote.md` says how.
        </Notice>
      )}
    </ShownOnce>
  );
}
