import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";

export const REPORT_GROUNDS: Record<Schemas["ReportGround"], MessageKey> = {
  illegal: "lotReport::illegal",
  stolen: "lotReport::stolen",
  dangerous: "lotReport::dangerous",
  misleading: "lotReport::misleading",
  personal_data: "lotReport::personalData",
  other: "lotReport::other",
};
