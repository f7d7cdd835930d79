/** Each entry makes the build list its console's files, so this table is kept out of the site's first load. */
export const CONSOLE_FRAMES = {
  seller: async () => (await import("@/features/staff/seller-layout")).SellerLayout,
  admin: async () => (await import("@/features/admin/admin-routes")).AdminRoutes,
};
