import { paths } from "@/lib/paths";
import { useMe } from "@/people";
import { Fact, Facts } from "@/ui/Facts";
import { Page } from "@/ui/Pane";
import { ROLES } from "./roles";
import { Tokens } from "./Tokens";

export default function AccountPage() {
  const me = useMe();
  const { name, does } = ROLES[me.role];
  return (
    <Page title="Your account" detail="Where you are signed in" back={paths.settings}>
      <Facts>
        <Fact name="Name">{me.name}</Fact>
        {me.email && <Fact name="Email">{me.email}</Fact>}
        {!me.alone && (
          <Fact name="Role">
            {name}. <span className="soft">{does}</span>
          </Fact>
        )}
      </Facts>
      <Tokens person={me} />
    </Page>
  );
}
