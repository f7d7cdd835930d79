import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { Failure } from "@/ui/console/failure";
import styles from "./admin.module.css";

interface Props {
  isChanged: boolean;
  save: { isPending: boolean; isSuccess: boolean; error: unknown };
}

/** Stays in view at the foot of a long form. */
export function SaveBar({ isChanged, save }: Props) {
  const { t } = useTranslation();
  return (
    <div className={styles.saveBar}>
      <Button type="submit" busy={save.isPending}>
        {t("action::save")}
      </Button>
      <p role="status">{isChanged ? t("adminContent::unsaved") : save.isSuccess && t("admin::saved")}</p>
      <Failure error={save.error} />
    </div>
  );
}
