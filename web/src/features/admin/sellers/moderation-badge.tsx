import { StatusBadge, type StatusLook } from "@/ui/console/status-badges";
import type { Seller } from "../models";

export const moderationLook = ({ isModerated }: Seller): StatusLook =>
  isModerated
    ? { tone: "neutral", label: "adminSellers::moderated" }
    : { tone: "info", label: "adminSellers::direct" };

export const ModerationBadge = ({ seller }: { seller: Seller }) => (
  <StatusBadge {...moderationLook(seller)} />
);
