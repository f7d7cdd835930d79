import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { AfterLogin } from "@/features/account/public/after-login";
import { LoginForm } from "@/features/account/public/login-form";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { useReturnUrl } from "@/lib/use-return-url";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import formStyles from "@/ui/form/form.module.css";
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
