import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { errorMessage } from "@/lib/api/error-message";
import { useReturnUrl } from "@/lib/use-return-url";
import { resendValidation } from "./api/resend-validation";

/** Asks for another validation link, which leads back to the page in view, and says what came of it. */
export function ResendLink({ email }: { email: string }) {
  const { t } = useTranslation();
  const returnUrl = useReturnUrl();
  const resend = useMutation({ mutationFn: resendValidation });

  return (
    <>
      {!resend.isSuccess && (
        <button type="button" disabled={resend.isPending} onClick={() => resend.mutate(returnUrl)}>
          {t("validation::resend")}
        </button>
      )}
      <span role="status">
        {resend.isSuccess && t("validation::resent", { email })}
        {resend.isError && t(errorMessage(resend.error))}
      </span>
    </>
  );
}
