import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { errorMessage } from "@/lib/api/error-message";
import { Banner } from "@/ui/banner";
import { useNarrowScreen } from "@/ui/use-narrow-screen";
import { useSlideIn } from "@/ui/use-slide-in";
import { resendValidation } from "./api/resend-validation";
import { useUser } from "./api/use-user";

export function EmailBanner() {
  const user = useUser();
  return user && !user.email_verified && <Warning key={user.email} email={user.email} />;
}

function Warning({ email }: { email: string }) {
  const { t } = useTranslation();
  const narrow = useNarrowScreen();
  const resend = useMutation({ mutationFn: resendValidation });

  return (
    <div ref={useSlideIn<HTMLDivElement>(narrow ? -12 : 0)}>
      <Banner tone="warning">
        <strong>{t(narrow ? "validation::banner" : "validation::shortBanner")}</strong>
        {!resend.isSuccess && (
          <button type="button" disabled={resend.isPending} onClick={() => resend.mutate()}>
            {t("validation::resend")}
          </button>
        )}
        <span role="status">
          {resend.isSuccess && t("validation::resent", { email })}
          {resend.isError && t(errorMessage(resend.error))}
        </span>
      </Banner>
    </div>
  );
}
