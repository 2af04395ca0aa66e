import { Cpu, LogOut, Plug } from "lucide-react";
import { useLocation } from "wouter";
import { useSignOut } from "@/api/access";
import { QUEUE_ORDER, QUEUES } from "@/features/inbox/queues";
import { paths } from "@/lib/paths";
import { Menu, MenuItem } from "@/ui/Menu";
import { toastError } from "@/ui/Toast";
import { NavLink } from "./NavLink";
import { QueueCount } from "./QueueCount";
import css from "./TabBar.module.css";

/** The sidebar's stand-in on a phone. */
export function TabBar() {
  const [, navigate] = useLocation();
  const signOut = useSignOut();
  return (
    <nav className={css.bar} aria-label="Main">
      {QUEUE_ORDER.map((queue) => {
        const { name, icon: Icon } = QUEUES[queue];
        return (
          <NavLink key={queue} href={paths.queue(queue)} className={css.tab}>
            <Icon size={20} />
            {name}{" "}
            <span className={css.count}>
              <QueueCount queue={queue} />
            </span>
          </NavLink>
        );
      })}
      <Menu label="Set up">
        <MenuItem icon={Cpu} onSelect={() => navigate(paths.models)}>
          Models
        </MenuItem>
        <MenuItem icon={Plug} onSelect={() => navigate(paths.servers)}>
          Tool servers
        </MenuItem>
        <MenuItem icon={LogOut} onSelect={() => signOut.mutate(undefined, { onError: toastError })}>
          Sign out
        </MenuItem>
      </Menu>
    </nav>
  );
}
