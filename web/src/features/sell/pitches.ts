import {
  IconCalendarEvent,
  IconFileCheck,
  IconFileInvoice,
  IconFileSpreadsheet,
  IconGavel,
  IconLock,
  IconScale,
  IconShieldCheck,
  IconTruck,
} from "@tabler/icons-react";
import { routes } from "@/lib/paths";

const RULES = { icon: IconGavel, title: "sellPage::rules", text: "sellPage::rulesText" } as const;
const DEPOSIT = { icon: IconShieldCheck, title: "sellPage::deposit", text: "sellPage::depositText" } as const;
const RECORDS = { icon: IconFileInvoice, title: "sellPage::records", text: "sellPage::recordsText" } as const;

/** What each sell page says. Only what the marketplace does: figures are the operator's to claim. */
export const PITCHES = {
  equipment: {
    title: "sellPage::equipmentTitle",
    text: "sellPage::equipmentText",
    form: routes.sellEquipmentForm,
    other: { label: "nav::sellRealEstate", to: routes.sellRealEstate },
    tools: [
      { icon: IconFileSpreadsheet, title: "sellPage::import", text: "sellPage::importText" },
      RULES,
      { icon: IconLock, title: "sellPage::audience", text: "sellPage::audienceText" },
      DEPOSIT,
      { icon: IconTruck, title: "sellPage::pickUp", text: "sellPage::pickUpText" },
      RECORDS,
    ],
  },
  realEstate: {
    title: "sellPage::realEstateTitle",
    text: "sellPage::realEstateText",
    form: routes.sellRealEstateForm,
    other: { label: "nav::sellEquipment", to: routes.sellEquipment },
    tools: [
      { icon: IconCalendarEvent, title: "sellPage::visits", text: "sellPage::visitsText" },
      { icon: IconFileCheck, title: "sellPage::vetting", text: "sellPage::vettingText" },
      DEPOSIT,
      RULES,
      { icon: IconScale, title: "sellPage::lastWord", text: "sellPage::lastWordText" },
      RECORDS,
    ],
  },
} as const;
