import { useState } from "react";
import { useTranslation } from "react-i18next";
import { businessValues } from "@/features/staff/public/business-values";
import { useFormats } from "@/lib/i18n/use-formats";
import { Card } from "@/ui/card";
import { changeSeller } from "../api/sellers";
import { Facts } from "../facts";
import type { Seller, SellerForm } from "../models";
import { SmallButton } from "../small-button";
import { ModerationBadge } from "./moderation-badge";
import { SellerEditor } from "./seller-editor";
import { SELLER_KINDS } from "./seller-kinds";

export function SellerDetails({ seller }: { seller: Seller }) {
  const { t } = useTranslation();
  const [mode, setMode] = useState<"reading" | "editing" | "left">("reading");
  const formats = useFormats();
  const yesOrNo = (is: boolean) => t(is ? "conflict::yes" : "conflict::no");
  const business = businessValues(seller.business);

  async function save(form: SellerForm) {
    const saved = await changeSeller(seller.id, form);
    setMode("left");
    return saved.seller;
  }

  return (
    <Card title={t("adminSellers::details")}>
      {mode === "editing" ? (
        <SellerEditor
          initial={seller}
          confirm={t("action::save")}
          save={save}
          onCancel={() => setMode("left")}
        />
      ) : (
        <>
          <Facts
            facts={[
              [t("adminSellers::kind"), t(SELLER_KINDS[seller.kind])],
              [t("adminNav::moderation"), <ModerationBadge key="moderation" seller={seller} />],
              [
                t("admin::address"),
                business.street && `${business.street}, ${business.postalCode} ${business.city}`,
              ],
              [t("form::email"), business.email],
              [t("admin::phone"), business.phone],
              [t("adminClients::siret"), business.siret],
              [t("business::vatNumber"), business.vatNumber],
              [t("business::iban"), business.iban],
              [t("business::bic"), business.bic],
              [
                t("adminSellers::fee"),
                seller.buyerFeePercent === null
                  ? t("adminSellers::defaultFee")
                  : formats.percent(seller.buyerFeePercent),
              ],
              [t("adminSellers::cards"), yesOrNo(seller.takesCards)],
              [t("adminSellers::verified"), yesOrNo(seller.requiresVerifiedCompany)],
            ]}
          />
          <div>
            <SmallButton autoFocus={mode === "left"} onClick={() => setMode("editing")}>
              {t("action::change")}
            </SmallButton>
          </div>
        </>
      )}
    </Card>
  );
}
