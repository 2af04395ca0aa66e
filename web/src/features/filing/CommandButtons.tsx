import { type Command, spell } from "@/lib/commands";
import { IconButton } from "@/ui/Button";

export function CommandButtons({
  commands,
  look,
}: {
  commands: Command[];
  look: "plain" | "quiet";
}) {
  return commands.map(({ label, icon, keys, run }) => (
    <IconButton
      key={keys ?? label}
      icon={icon}
      label={label}
      title={keys ? `${label} (${spell(keys)})` : label}
      look={look}
      // The second half of a double click must not act on the thread that has opened meanwhile.
      onClick={(event) => event.detail > 1 || run()}
    />
  ));
}
