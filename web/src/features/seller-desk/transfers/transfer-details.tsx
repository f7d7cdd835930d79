import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { withQuery } from "@/lib/paths";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import type { Basket } from "../api/baskets";
import type { Proposal, Transfer } from "../api/transfers";
import desk from "../desk.module.css";
import { LotLink } from "../lot-link";
import styles from "../money.module.css";
import { doubtsAbout, gapOf } from "./matching";

const GROUNDS = {
  reference: "statement::reference",
  invoice_number: "deskMatch::invoiceNumber",
  name: "deskMatch::name",
  amount: "statement::amount",
} as const;

interface Props {
  transfer: Transfer;
  /** With no proposal, the baskets are searched for. */
  onMatch(proposal?: Proposal): void;
  /** The other buttons. */
  children: ReactNode;
}

export function TransferDetails({ transfer, onMatch, children }: Props) {
  const { t } = useTranslation();
  const { money, calendarDay } = useFormats();
  const { amount, status, proposals, baskets, shares } = transfer;
  const isWaiting = status === "unmatched";
  return (
    <>
      <div className={layout.spread}>
        <span className={styles.amount}>{money(amount)}</span>
        <span className={layout.note}>{calendarDay(transfer.date)}</span>
      </div>
      {transfer.label && <p className={desk.quote}>{transfer.label}</p>}
      {isWaiting && proposals.length === 0 && <Callout tone="neutral">{t("deskMatch::noProposal")}</Callout>}
      {proposals.map((proposal, rank) => (
        <ProposalCard key={proposal.baskets.map(({ id }) => id).join()} {...{ amount, proposal }}>
          <Button variant={rank === 0 ? "dark" : "light"} size="small" onClick={() => onMatch(proposal)}>
            {t("deskMatch::choose")}
          </Button>
        </ProposalCard>
      ))}
      {baskets.length > 0 && (
        <div className={styles.proposal}>
          <BasketNames baskets={baskets} />
        </div>
      )}
      <div className={layout.row}>
        {isWaiting && (
          <Button variant="light" size="small" onClick={() => onMatch()}>
            {t("deskMatch::byHand")}
          </Button>
        )}
        {children}
      </div>
      {shares.length > 0 && (
        <ul className={styles.lines}>
          {shares.map((share) => (
            <li key={share.productId}>
              <LotLink productId={share.productId} />
              {money(share.amount)}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function ProposalCard({
  amount,
  proposal,
  children,
}: {
  amount: number;
  proposal: Proposal;
  children: ReactNode;
}) {
  const { t } = useTranslation();
  const { money, culture } = useFormats();
  const gap = money(gapOf(amount, proposal.amountDue).by);
  const grounds = new Intl.ListFormat(culture).format(proposal.grounds.map((ground) => t(GROUNDS[ground])));
  return (
    <div className={styles.proposal}>
      <div className={layout.row}>
        {proposal.isSure && <Badge tone="good">{t("deskMatch::sure")}</Badge>}
        {doubtsAbout(amount, proposal).map((doubt) => (
          <Badge key={doubt} tone="warning">
            {t(doubt, { amount: gap })}
          </Badge>
        ))}
      </div>
      <BasketNames baskets={proposal.baskets} />
      <p className={layout.note}>{t("deskMatch::grounds", { grounds })}</p>
      {children}
    </div>
  );
}

function BasketNames({ baskets }: { baskets: Basket[] }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  return (
    <div className={layout.lines}>
      <strong>{baskets[0]?.buyerName}</strong>
      {baskets.map(({ id, title, reference, amountDue, toSendBack }) => (
        <p key={id} className={layout.note}>
          <Link to={withQuery(sellerPaths.sales, { panier: id })}>{title}</Link> · {reference}
          <br />
          {t("table::labelled", { label: t("deskSales::amountDue"), value: money(amountDue) })}
          {toSendBack > 0 &&
            ` · ${t("table::labelled", { label: t("deskSales::toRefund"), value: money(toSendBack) })}`}
        </p>
      ))}
    </div>
  );
}
