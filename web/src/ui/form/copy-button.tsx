import { IconCheck, IconCopy } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Button } from "../button";
import formStyles from "./form.module.css";

export function CopyButton({ text }: { text: string }) {
  const { t } = useTranslation();
  const copy = useMutation({ mutationFn: async () => navigator.clipboard.writeText(text) });
  return (
    <>
      <Button variant="light" size="small" onClick={() => copy.mutate()}>
        {copy.isSuccess ? <IconCheck size={16} aria-hidden /> : <IconCopy size={16} aria-hidden />}
        {t("action::copy")}
      </Button>
      {/* A page served over plain HTTP has no clipboard. */}
      <span role="status" className={copy.isError ? formStyles.note : "visually-hidden"}>
        {copy.isSuccess && t("transfer::copied")}
        {copy.isError && t("error::copyFailed")}
      </span>
    </>
  );
}
