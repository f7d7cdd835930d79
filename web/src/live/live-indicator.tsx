import { useTranslation } from "react-i18next";
import { classNames } from "@/lib/class-names";
import { useObservable } from "@/lib/observable";
import { link } from "./browser-link";
import styles from "./live-indicator.module.css";

export function LiveIndicator() {
  const { t } = useTranslation();
  const status = useObservable(link.status);
  const seconds = useObservable(link.poller.intervalMs) / 1000;
  const label = {
    connecting: t("live::connecting"),
    live: t("live::live"),
    polling: t("live::polling", { seconds }),
    offline: t("live::offline"),
  }[status];

  return (
    <p className={classNames(styles.indicator, styles[status])} role="status" data-testid="live-indicator">
      {label}
    </p>
  );
}
