import { IconTrophy } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { usePurchases } from "@/features/payment/api/use-purchases";
import { NextStep } from "@/features/payment/public/next-step";
import { type BidsView, paths } from "@/lib/paths";
import { LoadError } from "@/ui/load-error";
import { Pages } from "@/ui/pages";
import { Pending } from "@/ui/pending";
import { useWonSales } from "./api/use-won-sales";
import { idOf } from "./desk-rows";
import { NothingYet } from "./nothing-yet";
import { SaleRows } from "./sale-rows";

export function WonTab({ view }: { view: BidsView }) {
  const { t } = useTranslation();
  const { page = 1 } = view;
  const query = useWonSales(page);
  const { data } = query;
  const purchases = usePurchases(data?.value.map(idOf) ?? [], { expected: true });
  if (!data) return <Pending query={query} height="20rem" />;

  return (
    <>
      {data.total === 0 && (
        <NothingYet icon={IconTrophy} title={t("myBids::noWinTitle")} text={t("myBids::noWinText")} />
      )}
      <SaleRows
        title={t("myBids::wonTab")}
        titleHidden
        rows={data.value}
        purchases={purchases.data}
        footerOf={(purchase) => purchase && <NextStep purchase={purchase} />}
      />
      {purchases.isError && <LoadError onRetry={purchases.refetch} />}
      <Pages page={page} pages={data.totalPage} pathOf={(next) => paths.myBids({ ...view, page: next })} />
    </>
  );
}
