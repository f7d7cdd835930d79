import { IconBell, IconBellPause, IconPencil, IconTrash } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { errorMessage } from "@/lib/api/error-message";
import { useFormats } from "@/lib/i18n/use-formats";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Switch } from "@/ui/checkbox";
import { Dialog } from "@/ui/dialog";
import { ConflictNotice } from "@/ui/form/conflict-notice";
import { useDescribeFields } from "@/ui/form/describe-fields";
import formStyles from "@/ui/form/form.module.css";
import { FormFailure } from "@/ui/form/form-failure";
import { useEditedRecord } from "@/ui/form/use-edited-record";
import { AlertNameForm } from "./alert-name-form";
import styles from "./alerts.module.css";
import { type Alert, changeAlert, fetchAlert, useAlertWrite, useDeleteAlert } from "./api/alerts";

interface Props {
  alert: Alert;
  clientId: number;
}

type DialogProps = Props & { onClose(): void };

export function AlertRow({ alert, clientId }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const [wanted, setWanted] = useState<boolean>();
  // The switch says which state is wanted and touches no other field, so it needs no revision.
  const switching = useAlertWrite((active: boolean) => changeAlert(clientId, alert.id, { active }));
  const active = wanted ?? alert.active;
  const Icon = active ? IconBell : IconBellPause;
  const close = () => setDialog(undefined);

  function toggle() {
    setWanted(!active);
    switching.mutate(!active, { onSettled: () => setWanted(undefined) });
  }

  return (
    <article className={styles.row} aria-label={alert.name}>
      <div className={styles.about}>
        <span className={styles.icon}>
          <Icon size={22} stroke={1.7} aria-hidden />
        </span>
        <h2>
          <Link to={alert.url}>{alert.name}</Link>
        </h2>
        <p>
          {t("alerts::since", { date: formats.day(alert.creationDate) })}{" "}
          {!alert.active && <Badge>{t("alerts::paused")}</Badge>}
        </p>
      </div>
      <div className={styles.actions}>
        <Switch
          label={t("alerts::active")}
          checked={active}
          error={switching.error ? t(errorMessage(switching.error)) : undefined}
          onChange={toggle}
        />
        <button
          type="button"
          aria-label={t("alerts::rename")}
          title={t("alerts::rename")}
          onClick={() => setDialog("rename")}
        >
          <IconPencil size={20} stroke={1.7} aria-hidden />
        </button>
        <button
          type="button"
          aria-label={t("alerts::delete")}
          title={t("alerts::delete")}
          onClick={() => setDialog("delete")}
        >
          <IconTrash size={20} stroke={1.7} aria-hidden />
        </button>
      </div>
      {dialog === "rename" && <RenameDialog {...{ alert, clientId }} onClose={close} />}
      {dialog === "delete" && <DeleteDialog {...{ alert, clientId }} onClose={close} />}
    </article>
  );
}

function RenameDialog({ alert, clientId, onClose }: DialogProps) {
  const { t } = useTranslation();
  const record = useEditedRecord(alert, {
    valuesOf: ({ name }) => ({ name }),
    reload: () => fetchAlert(clientId, alert.id),
  });
  const describe = useDescribeFields<{ name: string }>({ name: "alerts::name" });
  const renaming = useAlertWrite(() =>
    record.save(({ values, stored: { revision } }) =>
      changeAlert(clientId, alert.id, { ...values, revision }),
    ),
  );
  return (
    <Dialog title={t("alerts::rename")} onClose={onClose}>
      <AlertNameForm
        record={record}
        submitLabel={t("action::save")}
        write={renaming}
        onSubmit={() => renaming.mutate(undefined, { onSuccess: onClose })}
        onCancel={onClose}
      >
        <ConflictNotice record={record} describe={describe} />
      </AlertNameForm>
    </Dialog>
  );
}

function DeleteDialog({ alert, clientId, onClose }: DialogProps) {
  const { t } = useTranslation();
  const deletion = useDeleteAlert(clientId, alert.id);
  return (
    <Dialog title={t("alerts::delete")} onClose={onClose}>
      <p>{t("alerts::deleteText", { name: alert.name })}</p>
      <FormFailure failure={deletion.error} />
      <div className={formStyles.steering}>
        <Button variant="light" onClick={onClose}>
          {t("action::cancel")}
        </Button>
        <Button variant="dark" busy={deletion.isPending} onClick={() => deletion.mutate()}>
          {t("action::delete")}
        </Button>
      </div>
    </Dialog>
  );
}
