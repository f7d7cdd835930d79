import type { Icon } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { paths } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { EmptyState } from "@/ui/empty-state";

interface Props {
  icon: Icon;
  title: string;
  text: string;
  /** All of them by default. */
  sales?: string;
}

/** An empty list, and the way to the sales that would fill it. */
export function NothingYet({ sales = paths.sales(), ...words }: Props) {
  const { t } = useTranslation();
  return (
    <Card>
      <EmptyState {...words}>
        <ButtonLink to={sales}>{t("catalogue::browse")}</ButtonLink>
      </EmptyState>
    </Card>
  );
}
