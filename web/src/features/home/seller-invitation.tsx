import { useTranslation } from "react-i18next";
import type { Universe } from "@/features/catalogue/public/universes";
import { useContent } from "@/features/information/api/use-content";
import { useSellLinks } from "@/features/information/public/use-sell-links";
import { useFormats } from "@/lib/i18n/use-formats";
import { ButtonLink } from "@/ui/button";
import styles from "./seller-invitation.module.css";

const COMPANY_CLAIMS = [
  { name: "auctions", label: "claims::auctions", isYear: false },
  { name: "years", label: "claims::years", isYear: false },
  { name: "staff", label: "claims::staff", isYear: false },
  { name: "since", label: "claims::since", isYear: true },
] as const;

const REAL_ESTATE_CLAIMS = [
  { name: "properties", label: "claims::properties", isYear: false },
  { name: "realEstateSince", label: "claims::realEstateSince", isYear: true },
] as const;

/** Invites sellers, beside the operator's figures if he has given any. */
export function SellerInvitation({ universe }: { universe?: Universe }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const links = useSellLinks(universe);
  const figures = useContent().data?.claims ?? {};
  const claims = [...(universe === "realEstate" ? REAL_ESTATE_CLAIMS : COMPANY_CLAIMS)].filter(
    ({ name }) => figures[name],
  );

  return (
    <div className={styles.band}>
      <div className={styles.invitation}>
        <h2>{t("home::sellTitle")}</h2>
        <p>{t("home::sellText")}</p>
        <div className={styles.actions}>
          {links.map(({ label, to }) => (
            <ButtonLink key={to} variant="light" to={to}>
              {label}
            </ButtonLink>
          ))}
        </div>
      </div>
      {claims.length > 0 && (
        <dl className={styles.claims}>
          {claims.map(({ name, label, isYear }) => (
            <div key={name}>
              <dt>{t(label)}</dt>
              <dd>{isYear ? figures[name] : formats.number(figures[name] ?? 0)}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
