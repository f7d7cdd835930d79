import { IconChevronRight } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { Column } from "@/ui/column";
import { PageHead } from "@/ui/page-head";
import styles from "./request.module.css";
import { SUBJECTS } from "./subjects";

export function SubjectPage() {
  const { t } = useTranslation();
  return (
    <Column wide>
      <PageHead title={t("footer::becomeSeller")} intro={t("sellForm::choose")} />
      {Object.values(SUBJECTS).map(({ icon: Icon, title, intro, to }) => (
        <Link key={to} to={to} className={styles.subject}>
          <Icon size={32} stroke={1.4} aria-hidden />
          <span>
            <strong>{t(title)}</strong>
            {t(intro)}
          </span>
          <IconChevronRight size={20} aria-hidden />
        </Link>
      ))}
    </Column>
  );
}
