import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { adminPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import layout from "@/ui/console/console.module.css";
import { ReasonDialog } from "@/ui/console/reason-dialog";
import { reviewFlag } from "../api/flags";
import { Facts } from "../facts";
import type { Flag } from "../models";
import { SmallButton } from "../small-button";
import type { PageDialog } from "../use-dialog";
import { nameOf, noteField, REVIEW_REFUSALS, sentenceOf } from "./flag-words";
import { FlaggedLots } from "./flagged-lots";

export function FlagDetails({ flag, dialog }: { flag: Flag; dialog: PageDialog }) {
  const { t } = useTranslation();
  const { culture, fullDateTime } = useFormats();
  const { id, kind, bidder, other, reviewedDate } = flag;
  const sentence = <p className={layout.typed}>{sentenceOf(flag, t, culture)}</p>;

  const askToReview = () =>
    dialog.open(
      <ReasonDialog
        title={t("adminFlags::review")}
        confirm={t("adminFlags::review")}
        {...noteField(t)}
        words={REVIEW_REFUSALS}
        action={(note) => reviewFlag(id, note)}
        onClose={dialog.close}
      >
        {sentence}
        <p>{t("adminFlags::reviewText")}</p>
      </ReasonDialog>,
    );

  return (
    <>
      {sentence}
      {!reviewedDate && (
        <div className={layout.row}>
          <SmallButton variant="dark" onClick={askToReview}>
            {t("adminFlags::review")}
          </SmallButton>
        </div>
      )}
      <Facts
        facts={[
          [t("adminFlags::bidder"), <Account key="bidder" {...bidder} />],
          [
            t(kind === "shares_with_bidder" ? "adminFlags::otherBidder" : "adminFlags::staff"),
            other && other.clientId !== bidder.clientId && <Account {...other} />,
          ],
          [
            t("admin::seller"),
            <Link key="seller" to={adminPaths.seller(flag.sellerId)}>
              {flag.sellerName}
            </Link>,
          ],
          [t("admin::date"), fullDateTime(flag.date)],
          [t("adminFlags::reviewedOn"), reviewedDate && fullDateTime(reviewedDate)],
          [t("adminFlags::note"), flag.note],
        ]}
      />
      <FlaggedLots flag={flag} dialog={dialog} />
    </>
  );
}

function Account(account: Flag["bidder"]) {
  const { t } = useTranslation();
  return (
    <>
      <Link to={adminPaths.client(account.clientId)}>{nameOf(account, t)}</Link>
      <p className={layout.note}>{account.email}</p>
    </>
  );
}
