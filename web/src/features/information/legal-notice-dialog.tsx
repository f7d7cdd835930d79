import { useTranslation } from "react-i18next";
import { Dialog } from "@/ui/dialog";
import { useContent } from "./api/use-content";
import styles from "./information.module.css";

const FIELDS = [
  ["publisher", "legal::publisher"],
  ["registeredOffice", "legal::registeredOffice"],
  ["contactEmail", "legal::contact"],
  ["publicationDirector", "legal::director"],
  ["siret", "register::siret"],
  ["tradeRegisterNumber", "legal::tradeRegister"],
  ["shareCapital", "legal::shareCapital"],
  ["vatNumber", "legal::vatNumber"],
  ["host", "legal::host"],
] as const;

export function LegalNoticeDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation();
  const notice = useContent().data?.legalNotice ?? {};
  return (
    <Dialog title={t("legal::title")} onClose={onClose}>
      <dl className={styles.legal}>
        {FIELDS.filter(([name]) => notice[name]).map(([name, label]) => (
          <div key={name}>
            <dt>{t(label)}</dt>
            <dd>
              {name === "contactEmail" ? <a href={`mailto:${notice[name]}`}>{notice[name]}</a> : notice[name]}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
