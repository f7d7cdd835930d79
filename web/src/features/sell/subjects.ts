import { IconBuildingBank, IconHome, IconTruck } from "@tabler/icons-react";
import { routes } from "@/lib/paths";

/** What a request can be about, and where its form is. */
export const SUBJECTS = {
  equipment: {
    icon: IconTruck,
    title: "nav::sellEquipment",
    intro: "sellForm::equipmentIntro",
    to: routes.sellEquipmentForm,
  },
  realEstate: {
    icon: IconHome,
    title: "nav::sellRealEstate",
    intro: "sellForm::realEstateIntro",
    to: routes.sellRealEstateForm,
  },
  registration: {
    icon: IconBuildingBank,
    title: "sellForm::register",
    intro: "sellForm::registerIntro",
    to: routes.sellRegistration,
  },
} as const;
