import { IconBuildingBank, IconBuildingStore, IconGavel } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useSeller } from "@/features/catalogue/api/use-seller";
import type { Product } from "@/lib/api/models";
import { paths } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { useLotLinks } from "./api/use-lot-links";
import sections from "./lot-sections.module.css";
import styles from "./seller-card.module.css";
import { SupervisorContact } from "./supervisor-contact";
import { TraderIdentity } from "./trader-identity";

const KINDS = [
  { id: 1, icon: IconBuildingBank, label: "lotSeller::authority" },
  { id: 2, icon: IconBuildingStore, label: "lotSeller::company" },
  { id: 4, icon: IconGavel, label: "lotSeller::bailiff" },
] as const;

export function SellerCard({ product }: { product: Product }) {
  const { t } = useTranslation();
  const seller = useSeller(product.sellerSlug).data;
  const links = useLotLinks(product);
  const sellerUrl = product.isPrivate ? paths.extranet(product.sellerSlug) : links.sellerUrl;
  const kind = KINDS.find(({ id }) => id === seller?.sellerType);

  return (
    <Card title={t("lotSeller::title")}>
      <div className={styles.party}>
        <span className={styles.portrait}>{kind && <kind.icon size={26} stroke={1.5} aria-hidden />}</span>
        <div className={styles.name}>
          <strong>{product.sellerName}</strong>
          {kind && <small>{t(kind.label)}</small>}
        </div>
        {sellerUrl && (
          <ButtonLink variant="light" size="small" to={sellerUrl}>
            {t("lotSeller::lots")}
          </ButtonLink>
        )}
      </div>
      {seller && <TraderIdentity identity={seller.identity} />}
      {product.supervisor && <SupervisorContact supervisor={product.supervisor} />}
      <div className={styles.terms}>
        {seller?.terms && (
          <details>
            <summary>{t("lotSeller::ownTerms")}</summary>
            <p className={sections.text}>{seller.terms}</p>
          </details>
        )}
        <Link
          className={sections.link}
          to={paths.sellerTerms(product.sellerSlug, { inExtranet: product.isPrivate })}
        >
          {t("lotSeller::terms")}
        </Link>
      </div>
    </Card>
  );
}
