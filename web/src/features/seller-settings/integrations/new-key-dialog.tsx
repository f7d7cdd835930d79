import { useTranslation } from "react-i18next";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { TextField } from "@/ui/field";
import { checkFilled } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import { createApiKey } from "../api/keys";
import { FormDialog } from "../form-dialog";
import { checkChosen, chosenOf, OptionList } from "./option-list";
import { SecretDialog } from "./secret-dialog";
import { SCOPES } from "./words";

const BLANK = { name: "", scopes: "" };

export function NewKeyDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation();
  const create = useConsoleMutation(({ name, scopes }: typeof BLANK) =>
    createApiKey({ name, scopes: chosenOf(SCOPES, scopes) }),
  );
  const form = useForm(BLANK, ({ name, scopes }) => ({
    name: checkFilled(name),
    scopes: checkChosen(scopes),
  }));

  if (create.data)
    return (
      <SecretDialog
        title={create.data.name}
        text={t("apiKey::use")}
        secret={create.data.key}
        onClose={onClose}
      />
    );
  return (
    <FormDialog
      title={t("apiKey::create")}
      submit={t("apiKey::create")}
      busy={create.isPending}
      onSubmit={form.onSubmit(create.mutate)}
      onClose={onClose}
    >
      <TextField
        label={t("apiKey::name")}
        hint={t("apiKey::nameHint")}
        maxLength={100}
        autoComplete="off"
        {...form.field("name")}
      />
      <OptionList
        legend={t("apiKey::scopes")}
        options={SCOPES}
        {...form.field("scopes")}
        onChange={(value) => form.set("scopes", value)}
      />
      <Failure error={create.error} />
    </FormDialog>
  );
}
