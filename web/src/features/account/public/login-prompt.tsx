import { useTranslation } from "react-i18next";
import { paths } from "@/lib/paths";
import { useRegisterPath, useReturnUrl } from "@/lib/use-return-url";
import { ButtonLink } from "@/ui/button";

/** For a dialog that a visitor has opened: why it takes an account, and the ways in, which lead back here. */
export function LoginPrompt({ reason }: { reason: string }) {
  const { t } = useTranslation();
  return (
    <>
      <p>{reason}</p>
      <ButtonLink to={paths.login(useReturnUrl())}>{t("favorites::logIn")}</ButtonLink>
      <ButtonLink variant="light" to={useRegisterPath()}>
        {t("favorites::register")}
      </ButtonLink>
    </>
  );
}
