import { IconChevronRight } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useOpenUniverses } from "@/features/catalogue/public/universes";
import { Column } from "@/ui/column";
import { PageHead } from "@/ui/page-head";
import styles from "./request.module.css";
import { SUBJECTS } from "./subjects";

export function SubjectPage() {
  const { t } = useTranslation();
  const subjects = [...useOpenUniverses(), "registration" as const].map((subject) => SUBJECTS[subject]);
  return (
    <Column wide>
      <PageHead title={t("footer::becomeSeller")} intro={t("sellForm::choose")} />
      {subjects.map(({ icon: Icon, title, intro, to }) => (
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
