import { Download, History } from "lucide-react";
import { fetchAsSent, type Review, useReviewContent } from "@/api/reviews";
import { save } from "@/lib/save";
import { Menu, MenuItem, MenuSeparator } from "@/ui/Menu";
import { toastError } from "@/ui/Toast";
import { useOpenReview } from "./address";
import { standingOf } from "./versions";

export function VersionMenu({ review, series }: { review: Review; series: Review[] }) {
  const [, open] = useOpenReview();
  const name = useReviewContent(review.id).data?.files[0]?.path.split("/").at(-1) ?? "review";
  const others = series.filter(({ id }) => id !== review.id).reverse();
  return (
    <Menu label="Versions and download" look="quiet">
      <MenuItem
        icon={Download}
        onSelect={() => fetchAsSent(review.id).then((blob) => save(blob, name), toastError)}
      >
        Download as sent
      </MenuItem>
      {others.length > 0 && <MenuSeparator />}
      {others.map((each) => (
        <MenuItem
          key={each.id}
          icon={History}
          detail={<span className="soft">{standingOf(each)?.text}</span>}
          onSelect={() => open(each.id)}
        >
          {`Version ${each.version}`}
        </MenuItem>
      ))}
    </Menu>
  );
}
