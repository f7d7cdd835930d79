import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import formStyles from "@/features/account/account-form.module.css";
import { AfterLogin } from "@/features/account/after-login";
import { LoginForm } from "@/features/account/login-form";
import { useReturnUrl } from "@/features/account/use-return-url";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { PageHead } from "@/ui/page-head";
import { SellerMark } from "./seller-mark";
import { type Seller, WithSeller } from "./with-seller";

export function SellerLoginPage() {
  return <WithSeller>{(seller) => <SellerLogin seller={seller} />}</WithSeller>;
}

function SellerLogin({ seller }: { seller: Seller }) {
  const { t } = useTranslation();
  const returnUrl = useReturnUrl() ?? paths.extranet(seller.slug);
  if (useLoginId() !== null) return <AfterLogin returnUrl={returnUrl} />;

  return (
    <Column>
      <SellerMark seller={seller} />
      <PageHead title={t("login::title")} intro={t("login::extranetIntro")} />
      <Card>
        <LoginForm returnUrl={returnUrl} />
        <p className={formStyles.note}>
          {t("extranetPage::noAccount")} <Link to={paths.register(returnUrl)}>{t("account::register")}</Link>
        </p>
      </Card>
    </Column>
  );
}
