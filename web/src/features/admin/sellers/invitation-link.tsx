import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { TextField } from "@/ui/field";
import styles from "../admin.module.css";

export function InvitationLink({ path }: { path: string }) {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const url = location.origin + path;
  // Without HTTPS there is no clipboard, and the link is left selected for the keyboard to copy.
  const copy = useMutation({
    mutationFn: async () => navigator.clipboard.writeText(url),
    onError: () => field.current?.select(),
  });
  return (
    <div className={styles.inline}>
      <TextField ref={field} label={t("adminSellers::link")} value={url} readOnly />
      <Button variant="light" aria-live="polite" onClick={() => copy.mutate()}>
        {t(copy.isSuccess ? "adminSellers::copied" : "adminSellers::copy")}
      </Button>
    </div>
  );
}
