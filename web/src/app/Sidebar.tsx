import { Command, Keyboard, LogOut } from "lucide-react";
import { useSignOut } from "@/api/access";
import { openNewTask } from "@/features/compose/NewTask";
import { PUT_AWAY, QUEUE_ORDER } from "@/features/inbox/queues";
import { SittingMeter } from "@/features/pace/Sitting";
import { openPalette } from "@/features/palette/Palette";
import { PALETTE_KEYS } from "@/lib/keys";
import { Only, useCan, useMe } from "@/people";
import { Button } from "@/ui/Button";
import { Key } from "@/ui/Key";
import { toastError } from "@/ui/Toast";
import { NavLink } from "./NavLink";
import { ProjectLinks, QueueLinks } from "./PlaceLinks";
import css from "./Sidebar.module.css";
import { useSetUp } from "./setUp";

export function Sidebar({ onShowKeys }: { onShowKeys(): void }) {
  const signOut = useSignOut();
  const me = useMe();
  return (
    <nav className={css.sidebar} aria-label="Main">
      <p className={css.brand}>
        <img src="/icon.svg" alt="" width={22} height={22} />
        Laterbox
      </p>
      <Only who="work">
        {" "}
        <Button look="primary" keys="C" onClick={openNewTask}>
          New task
        </Button>
      </Only>
      <Only who="read">
        <QueueLinks queues={QUEUE_ORDER} />
        <ProjectLinks />
        <QueueLinks queues={PUT_AWAY} />
      </Only>
      <div>
        {useCan("read") && <p className={css.section}>Set up</p>}
        {useSetUp().map(({ label, icon: Icon, path, holds }) => (
          <NavLink key={path} href={path} holds={holds} className={css.item}>
            <Icon size={16} />
            {label}
          </NavLink>
        ))}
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
          title={me.alone ? undefined : `Signed in as ${me.name}`}
          onClick={() => signOut.mutate(undefined, { onError: toastError })}
        >
          <LogOut size={16} />
          Sign out
        </button>
      </div>
      <SittingMeter />
    </nav>
  );
}
