import { StatusBadge } from "@/ui/console/status-badges";

export const SaleBadge = ({ isOnSale }: { isOnSale: boolean }) =>
  isOnSale ? (
    <StatusBadge tone="info" label="adminFlags::onSale" />
  ) : (
    <StatusBadge tone="neutral" label="adminFlags::over" />
  );
