import { BookOpen, Command, Cpu, Keyboard, LogOut, Package, Plug, Settings } from "lucide-react";
import { useSignOut } from "@/api/access";
import { openNewTask } from "@/features/compose/NewTask";
import { PUT_AWAY, QUEUE_ORDER } from "@/features/inbox/queues";
import { openPalette } from "@/features/palette/Palette";
import { PALETTE_KEYS } from "@/lib/keys";
import { paths } from "@/lib/paths";
import { Button } from "@/ui/Button";
import { Key } from "@/ui/Key";
import { toastError } from "@/ui/Toast";
import { NavLink } from "./NavLink";
import { ProjectLinks, QueueLinks } from "./PlaceLinks";
import css from "./Sidebar.module.css";

export function Sidebar({ onShowKeys }: { onShowKeys(): void }) {
  const signOut = useSignOut();
  return (
    <nav className={css.sidebar} aria-label="Main">
      <p className={css.brand}>
        <img src="/icon.svg" alt="" width={22} height={22} />
        Laterbox
      </p>
      <Button look="primary" keys="C" onClick={openNewTask}>
        New task
      </Button>
      <QueueLinks queues={QUEUE_ORDER} />
      <ProjectLinks />
      <QueueLinks queues={PUT_AWAY} />
      <div>
        <p className={css.section}>Set up</p>
        <NavLink href={paths.models} className={css.item}>
          <Cpu size={16} />
          Models
        </NavLink>
        <NavLink href={paths.servers} className={css.item}>
          <Plug size={16} />
          Tool servers
        </NavLink>
        <NavLink href={paths.skills} className={css.item}>
          <BookOpen size={16} />
          Skills
        </NavLink>
        <NavLink href={paths.plugins} className={css.item}>
          <Package size={16} />
          Plugins
        </NavLink>
        <NavLink href={paths.settings} className={css.item}>
          <Settings size={16} />
          Settings
        </NavLink>
      </div>
      <div className={css.foot}>
        <button type="button" className={css.item} onClick={openPalette}>
          <Command size={16} />
          <span className={css.name}>Commands</span>
          <Key hint>{PALETTE_KEYS}</Key>
        </button>
        <button type="button" className={css.item} onClick={onShowKeys}>
          <Keyboard size={16} />
          Shortcuts
        </button>
        <button
          type="button"
          className={css.item}
          onClick={() => signOut.mutate(undefined, { onError: toastError })}
        >
          <LogOut size={16} />
          Sign out
        </button>
      </div>
    </nav>
  );
}
