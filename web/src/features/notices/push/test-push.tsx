import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import formStyles from "@/ui/form/form.module.css";
import { FormFailure } from "@/ui/form/form-failure";
import { sendTestPush } from "../api/push-subscription";
import styles from "./push.module.css";

/** Only a real push shows that the system lets the browser notify, which a page cannot ask. */
export function TestPush() {
  const { t } = useTranslation();
  const test = useMutation({ mutationFn: sendTestPush });
  return (
    <>
      <div className={styles.test}>
        <Button variant="light" size="small" busy={test.isPending} onClick={() => test.mutate()}>
          {t("push::test")}
        </Button>
        <p className={formStyles.note} role="status">
          {test.isSuccess && t("push::testSent")}
        </p>
      </div>
      <FormFailure failure={test.error} />
    </>
  );
}
