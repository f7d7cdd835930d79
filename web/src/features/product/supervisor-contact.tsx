import { IconMail, IconPhone, IconUser } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import type { Supervisor } from "@/lib/api/models";
import { Picture } from "@/ui/picture";
import sections from "./lot-sections.module.css";
import styles from "./seller-card.module.css";

export function SupervisorContact({ supervisor }: { supervisor: Supervisor }) {
  const { t } = useTranslation();
  const { name, phone, email, picturePath } = supervisor;

  return (
    <div className={styles.party}>
      <span className={styles.portrait}>
        {picturePath ? (
          <Picture src={picturePath} alt="" loading="lazy" />
        ) : (
          <IconUser size={26} stroke={1.5} aria-hidden />
        )}
      </span>
      <div className={styles.name}>
        <strong>{name}</strong>
        <small>{t("lotSeller::supervisor")}</small>
      </div>
      <div className={styles.contacts}>
        {phone && (
          <a className={sections.link} href={`tel:${phone.replace(/[^+\d]/g, "")}`}>
            <IconPhone size={18} aria-hidden />
            {phone}
          </a>
        )}
        {email && (
          <a className={sections.link} href={`mailto:${email.split("@").map(encodeURIComponent).join("@")}`}>
            <IconMail size={18} aria-hidden />
            {email}
          </a>
        )}
      </div>
    </div>
  );
}
