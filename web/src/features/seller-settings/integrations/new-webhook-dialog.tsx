import { useTranslation } from "react-i18next";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { TextField } from "@/ui/field";
import { checkFilled } from "@/ui/form/form-checks";
import { refusedFields } from "@/ui/form/form-failure";
import { useForm } from "@/ui/form/use-form";
import { createWebhook } from "../api/webhooks";
import { FormDialog } from "../form-dialog";
import { checkChosen, chosenOf, OptionList } from "./option-list";
import { SecretDialog } from "./secret-dialog";
import { EVENTS } from "./words";

const START = { url: "", events: Object.keys(EVENTS).join(" ") };

export function NewWebhookDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation();
  const create = useConsoleMutation(({ url, events }: typeof START) =>
    createWebhook({ url, events: chosenOf(EVENTS, events) }),
  );
  const isRefused = "url" in refusedFields(create.error, START);
  const form = useForm(START, ({ url, events }) => ({ url: checkFilled(url), events: checkChosen(events) }), {
    url: isRefused ? "webhook::urlRefused" : undefined,
  });

  if (create.data)
    return (
      <SecretDialog
        title={t("webhook::secret")}
        text={t("webhook::use")}
        secret={create.data.secret}
        onClose={onClose}
      />
    );
  return (
    <FormDialog
      title={t("webhook::add")}
      submit={t("webhook::add")}
      busy={create.isPending}
      onSubmit={form.onSubmit(create.mutate)}
      onClose={onClose}
    >
      <TextField
        label={t("webhook::url")}
        type="url"
        placeholder="https://"
        autoComplete="off"
        {...form.field("url")}
      />
      <OptionList
        legend={t("webhook::events")}
        options={EVENTS}
        {...form.field("events")}
        onChange={(value) => form.set("events", value)}
      />
      {!isRefused && <Failure error={create.error} />}
    </FormDialog>
  );
}
