import {
  type Icon,
  IconBell,
  IconCrown,
  IconFileText,
  IconGavel,
  IconHeart,
  IconHome,
  IconListCheck,
  IconLock,
  IconReceipt,
  IconTag,
  IconUser,
} from "@tabler/icons-react";
import { useIsVip } from "@/features/account/api/use-client";
import { useSiteConfig } from "@/lib/api/site-config";
import type { MessageKey } from "@/lib/i18n/options";
import { paths, routes } from "@/lib/paths";
import { optionalPages } from "./optional-pages";

export interface CustomerLink {
  label: MessageKey;
  icon: Icon;
  to: string;
  /** Lets the page choose the tab that has something to show. */
  state?: { anyTab: true };
  /** The routes on which it is the current link, if there are others than `to`. */
  routes?: string[];
  inHeader?: boolean;
}

/** The pages of the customer's space that are open to this user. */
export function useCustomerLinks(): CustomerLink[] {
  const config = useSiteConfig();
  const isVip = useIsVip();
  const links: (CustomerLink | false | undefined)[] = [
    {
      label: "myBids::title",
      icon: IconGavel,
      to: paths.myBids({ legacy: config?.flags.newMyBidsPage === false }),
      state: { anyTab: true },
      routes: [routes.myBids, routes.legacyMyBids],
      inHeader: true,
    },
    { label: "planNote::mine", icon: IconListCheck, to: paths.plans, routes: [`${routes.plans}/*`] },
    { label: "myOffers::title", icon: IconTag, to: paths.myOffers },
    config?.flags.realEstateBidsMenu &&
      optionalPages.realEstate(config) && {
        label: "realEstate::title",
        icon: IconHome,
        to: paths.myRealEstate(),
      },
    {
      label: "purchases::title",
      icon: IconReceipt,
      to: paths.payments,
      routes: [routes.payments, routes.payment, routes.basket, routes.cardReturn],
    },
    { label: "favorites::title", icon: IconHeart, to: paths.favorites(), inHeader: true },
    { label: "alerts::title", icon: IconBell, to: paths.alerts, inHeader: true },
    { label: "profile::title", icon: IconUser, to: paths.profile },
    { label: "security::title", icon: IconLock, to: paths.security },
    config &&
      optionalPages.documents(config) && {
        label: "documents::title",
        icon: IconFileText,
        to: paths.documents,
      },
    isVip && { label: "vip::title", icon: IconCrown, to: paths.vip },
  ];
  return links.filter((link) => typeof link === "object");
}
