import { IconCircleCheckFilled, IconCircleDashed } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { useDuties } from "@/features/staff/public/duties";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { sellerPaths } from "@/lib/console-paths";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { fetchBoard } from "../api/board";
import { stagePath } from "../board-paths";
import shared from "../seller-lots.module.css";

/** Shown until the seller can be paid and has put a lot on sale. Each role sees the steps that are its own. */
export function FirstSteps() {
  const { t } = useTranslation();
  const { may } = useDuties();
  const { seller, drafts, inReview, coming, running, finished } = useSellerOverview();
  const hasBank = Boolean(seller.business.iban);
  const hasPublished = inReview + coming + running + finished > 0;
  const { data } = useQuery({
    queryKey: useQueryKeys().console("firstDrafts"),
    queryFn: () => fetchBoard({ stage: "draft", take: 50 }),
    enabled: drafts > 0 && !hasPublished && may("editLots"),
  });
  if ((hasBank || !may("keepBankAccount")) && (hasPublished || !may("editLots"))) return null;

  const allSteps = [
    { done: hasBank, text: "sellerHome::bank", links: [[sellerPaths.bank, "sellerNav::bank"]] },
    {
      done: hasPublished || drafts > 0,
      text: "sellerHome::lots",
      links: [
        [sellerPaths.import, "lotImport::title"],
        [sellerPaths.newLot, "lotBoard::newLot"],
      ],
    },
    {
      done: hasPublished || (drafts > 0 && data?.value.every(({ imagesCount }) => imagesCount > 0)),
      text: "sellerHome::photos",
      links: [[sellerPaths.photos, "lotImport::toPhotos"]],
    },
    {
      done: hasPublished,
      text: seller.isModerated ? "sellerHome::submit" : "sellerHome::publish",
      links: [[stagePath("draft"), "lotImport::toDrafts"]],
    },
  ] as const;
  const steps = allSteps.filter(({ text }) =>
    may(text === "sellerHome::bank" ? "keepBankAccount" : "editLots"),
  );
  const next = steps.find(({ done }) => !done);

  return (
    <Card title={t("sellerHome::firstSteps")}>
      <ol className={shared.rows}>
        {steps.map((step) => (
          <li key={step.text} className={shared.spread}>
            <p className={shared.step}>
              {step.done ? (
                <IconCircleCheckFilled
                  className={shared.done}
                  role="img"
                  aria-label={t("sellerHome::done")}
                />
              ) : (
                <IconCircleDashed aria-hidden />
              )}
              {t(step.text)}
            </p>
            <div className={shared.actions}>
              {step.links.map(([to, label], index) => (
                <ButtonLink
                  key={to}
                  to={to}
                  size="small"
                  variant={step === next && index === 0 ? "electric" : "light"}
                >
                  {t(label)}
                </ButtonLink>
              ))}
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}
