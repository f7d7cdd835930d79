import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { Dialog } from "@/ui/dialog";
import { CopyButton } from "@/ui/form/copy-button";
import formStyles from "@/ui/form/form.module.css";

interface Props {
  title: string;
  /** Says how the secret is used. */
  text: string;
  secret: string;
  onClose(): void;
}

/** Shows a secret that the server gives only once. */
export function SecretDialog({ title, text, secret, onClose }: Props) {
  const { t } = useTranslation();
  return (
    <Dialog title={title} onClose={onClose}>
      <Callout tone="warning">{t("integrations::shownOnce")}</Callout>
      <code className={formStyles.secret} translate="no" data-testid="secret">
        {secret}
      </code>
      <div className={layout.row}>
        <CopyButton text={secret} />
      </div>
      <p className={layout.note}>{text}</p>
      <Button variant="dark" onClick={onClose}>
        {t("integrations::kept")}
      </Button>
    </Dialog>
  );
}
