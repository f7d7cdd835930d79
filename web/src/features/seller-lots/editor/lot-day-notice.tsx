import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { sellerPaths } from "@/lib/console-paths";
import { Callout } from "@/ui/callout";
import type { EditableLot } from "../api/models";

/** Says which day and link a lot is in, since its own terms can depart from theirs. */
export function LotDayNotice({ lot: { saleDay, dayNumber, isLinked } }: { lot: EditableLot }) {
  const { t } = useTranslation();
  if (!saleDay && !isLinked) return null;
  return (
    <Callout tone="neutral">
      {saleDay && (
        <p>
          <Link to={sellerPaths.saleDay(saleDay.id)}>{saleDay.title}</Link>
          {dayNumber !== null && ` · ${t("lotAction::dayNumber")} ${dayNumber}`}. {t("dayForm::lotInDay")}
        </p>
      )}
      {isLinked && <p>{t("dayForm::lotLinked")}</p>}
    </Callout>
  );
}
