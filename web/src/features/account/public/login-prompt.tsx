import { useTranslation } from "react-i18next";
import { paths } from "@/lib/paths";
import { useProvenance } from "@/lib/use-return-url";
import { ButtonLink } from "@/ui/button";

interface Props {
  reason: string;
  returnUrl: string | undefined;
}

/** For a dialog that a visitor has opened: why it takes an account, and the ways in, which lead back. */
export function LoginPrompt({ reason, returnUrl }: Props) {
  const { t } = useTranslation();
  return (
    <>
      <p>{reason}</p>
      <ButtonLink to={paths.login(returnUrl)}>{t("favorites::logIn")}</ButtonLink>
      <ButtonLink variant="light" to={paths.register(returnUrl, useProvenance())}>
        {t("favorites::register")}
      </ButtonLink>
    </>
  );
}
