import { useTranslation } from "react-i18next";
import { withoutInvisibleMarks } from "@/lib/invisible-marks";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { TextField } from "@/ui/field";
import styles from "@/ui/form/form.module.css";
import { checkFilled, checkPhone } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import { type Stop, useBooking } from "../api/baskets";
import { PaymentFailure } from "../public/payment-failure";

interface Props {
  basketId: number;
  stop: Stop;
  onClose(): void;
}

export function CarrierDialog({ basketId, stop, onClose }: Props) {
  const { t } = useTranslation();
  const booking = useBooking(basketId, stop, onClose);
  const form = useForm(
    { name: stop.carrier?.name ?? "", phone: stop.carrier?.phone ?? "" },
    ({ name, phone }) => ({
      name: checkFilled(name),
      phone: phone.trim() ? checkPhone(phone) : undefined,
    }),
  );
  const isRemoving = booking.variables?.carrier === null;
  const submit = form.onSubmit(({ name, phone }) => {
    const carrier = { name: name.trim(), phone: withoutInvisibleMarks(phone).trim() || null };
    if (!booking.isPending) booking.mutate({ carrier });
  });

  return (
    <Dialog title={t("collect::carrier")} onClose={onClose}>
      <form className={styles.form} noValidate onSubmit={submit}>
        <p className={styles.note}>{t("collect::carrierText")}</p>
        <TextField
          label={t("collect::carrierName")}
          autoComplete="off"
          maxLength={100}
          {...form.field("name")}
        />
        <TextField
          label={t("register::phone")}
          hint={t("form::optional")}
          type="tel"
          autoComplete="off"
          maxLength={40}
          {...form.field("phone")}
        />
        <PaymentFailure failure={booking.error} />
        <Button type="submit" busy={booking.isPending && !isRemoving}>
          {t("action::save")}
        </Button>
        {stop.carrier && (
          <Button
            variant="light"
            busy={booking.isPending && isRemoving}
            onClick={() => booking.isPending || booking.mutate({ carrier: null })}
          >
            {t("collect::removeCarrier")}
          </Button>
        )}
      </form>
    </Dialog>
  );
}
