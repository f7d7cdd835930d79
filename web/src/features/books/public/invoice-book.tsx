import { IconFileInvoice } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { wholeList } from "@/ui/console/table/use-loaded-list";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { SelectField } from "@/ui/field";
import {
  type Reader,
  requestInvoiceArchive,
  requestJournal,
  requestRevenueOrders,
  type TableFormat,
  useInvoices,
} from "../api/invoices";
import styles from "../books.module.css";
import { Downloads, type OfferedFile } from "../downloads";
import { invoiceColumns } from "../invoices/invoice-columns";
import { PeriodFields } from "../invoices/period-fields";
import { useScope } from "../invoices/use-scope";

interface Props {
  reader: Reader;
  /** What else narrows the book: a seller's days, or an administrator's sellers. */
  choices: { id: number; name: string }[] | undefined;
  /** Whether those could not be read. */
  lacksChoices: boolean;
  hasRevenueOrders?: boolean;
}

const ISSUERS = ["all", "seller", "marketplace"] as const;

const WORDS = {
  all: { tab: "books::allIssuers", archive: "books::archive" },
  seller: { tab: "books::ofLots", archive: "books::lotArchive" },
  marketplace: { tab: "books::ofFees", archive: "books::feeArchive" },
} as const;

const READERS = {
  seller: {
    param: "journee",
    label: "listColumns::saleDay",
    any: "books::allDays",
    journal: "books::journal",
  },
  admin: { param: "vendeur", label: "books::seller", any: "books::allSellers", journal: "books::feeJournal" },
} as const;

/** The invoices and credit notes of a period, and the files that an accountant wants of it. */
export function InvoiceBook({ reader, choices = [], lacksChoices, hasRevenueOrders }: Props) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const view = useScope(reader);
  const { scope, isReversed } = view;
  const [tab] = useUrlFilter("emetteur", ISSUERS);
  const query = { ...scope, issuer: tab === "all" ? undefined : tab };
  const list = useInvoices(reader, query, !isReversed);
  const own = READERS[reader];
  const chosen = scope.saleDayId ?? scope.sellerId;
  const isNarrowed = Object.values(query).some(Boolean);

  const journal = (format: TableFormat): OfferedFile => ({
    label: t(own.journal, { format: format.toUpperCase() }),
    name: `journal.${format}`,
    request: (signal) => requestJournal(reader, { ...scope, format, culture }, signal),
    disabled: isReversed,
  });
  const archive: OfferedFile = {
    label: t(WORDS[tab].archive),
    name: "factures.zip",
    request: (signal) => requestInvoiceArchive(reader, query, signal),
    disabled: isReversed || list.rows?.length === 0,
  };
  const revenueOrders: OfferedFile = {
    label: t("books::revenueOrders"),
    name: "titres-de-recette.xlsx",
    request: (signal) => requestRevenueOrders({ ...scope, format: "xlsx", culture }, signal),
    disabled: isReversed,
  };

  return (
    <>
      <div className={styles.scope}>
        <PeriodFields {...view} />
        <SelectField
          label={t(own.label)}
          error={lacksChoices ? t("state::loadFailed") : undefined}
          value={chosen ?? ""}
          onChange={({ target }) => view.change({ [own.param]: target.value })}
        >
          <option value="">{t(own.any)}</option>
          {chosen && !choices.some(({ id }) => id === chosen) && <option value={chosen}>{chosen}</option>}
          {choices.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      </div>
      <Downloads
        files={[journal("xlsx"), journal("csv"), archive, ...(hasRevenueOrders ? [revenueOrders] : [])]}
      />
      <LoadedTable
        label={t("books::invoices")}
        list={isReversed ? wholeList([]) : list}
        tabs={{
          param: "emetteur",
          label: t("books::issuer"),
          options: ISSUERS.map((value) => ({ value, label: t(WORDS[value].tab) })),
        }}
        columns={invoiceColumns(t, reader)}
        rowKey={({ id }) => id}
        rowName={({ number }) => number}
        empty={
          <EmptyState
            icon={IconFileInvoice}
            title={t(isNarrowed ? "books::noneThere" : "books::none")}
            text={t("books::noneText")}
          />
        }
      />
    </>
  );
}
