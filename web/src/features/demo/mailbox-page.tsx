import { IconMail } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { useDemoMails } from "./api/use-demo-mails";
import styles from "./mailbox-page.module.css";
import { splitLinks } from "./split-links";

export function MailboxPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const query = useDemoMails();
  const { data: mails } = query;

  return (
    <Column wide>
      <PageHead title={t("mailbox::title")} intro={t("mailbox::intro")} />
      {!mails && <Pending query={query} height="20rem" />}
      {mails?.length === 0 && (
        <Card>
          <EmptyState icon={IconMail} title={t("mailbox::emptyTitle")} text={t("mailbox::emptyText")} />
        </Card>
      )}
      {mails?.map(({ id, to, subject, date, text }) => (
        <Card key={id} title={subject}>
          <p className={styles.envelope}>
            <span>{t("mailbox::to", { to })}</span>
            <time dateTime={date}>{formats.shortDateTime(date)}</time>
          </p>
          <p className={styles.text}>
            {splitLinks(text.trim(), location.origin).map((part) =>
              part.path ? (
                // A link from a real mail loads the site anew, which is when its language is read.
                <Link key={part.at} to={part.path} reloadDocument>
                  {part.text}
                </Link>
              ) : (
                part.text
              ),
            )}
          </p>
        </Card>
      ))}
    </Column>
  );
}
