/** Each entry makes the build list its page's files, so this table is kept out of the site's first load. */
export const SELLER_PAGES = {
  overview: async () => (await import("@/features/seller-lots/overview/overview-page")).OverviewPage,
  lots: async () => (await import("@/features/seller-lots/board/board-page")).BoardPage,
  lot: async () => (await import("@/features/seller-lots/editor/lot-page")).LotPage,
  import: async () => (await import("@/features/seller-lots/import/import-page")).ImportPage,
  photos: async () => (await import("@/features/seller-lots/uploads/photos-page")).PhotosPage,
  saleDays: async () => (await import("@/features/seller-lots/days/sale-days-page")).SaleDaysPage,
  saleDay: async () => (await import("@/features/seller-lots/days/sale-day-page")).SaleDayPage,
  questions: async () => (await import("@/features/seller-desk/questions-page")).QuestionsPage,
  authorizations: async () => (await import("@/features/seller-desk/authorizations-page")).AuthorizationsPage,
  visits: async () => (await import("@/features/seller-desk/visits-page")).VisitsPage,
  sales: async () => (await import("@/features/seller-desk/sales-page")).SalesPage,
  offers: async () => (await import("@/features/seller-desk/offers/offers-page")).OffersPage,
  deposits: async () => (await import("@/features/seller-desk/deposits-page")).DepositsPage,
  pickUps: async () => (await import("@/features/seller-desk/pick-ups-page")).PickUpsPage,
  statement: async () => (await import("@/features/seller-desk/statement-page")).StatementPage,
  extranet: async () => (await import("@/features/seller-desk/guests-page")).GuestsPage,
  profile: async () => (await import("@/features/seller-desk/profile-page")).ProfilePage,
  team: async () => (await import("@/features/seller-settings/team/team-page")).TeamPage,
  bank: async () => (await import("@/features/seller-settings/bank/bank-page")).BankPage,
  integrations: async () =>
    (await import("@/features/seller-settings/integrations/integrations-page")).IntegrationsPage,
};
