import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";

/** By the names that the API gives them. */
export const FIELD_LABELS = {
  name: "lotField::name",
  categoryId: "lotField::category",
  kind: "lotField::kind",
  reference: "lotField::reference",
  description: "lotField::description",
  brand: "attribute::brand",
  model: "attribute::model",
  version: "lotVehicle::version",
  plate: "lotVehicle::plate",
  vin: "lotVehicle::vin",
  showsIdentity: "lotVehicle::showsIdentity",
  inspectionDate: "lotVehicle::inspectionDate",
  keys: "lotVehicle::keys",
  papers: "lotVehicle::papers",
  conditionReport: "lotVehicle::conditionReport",
  defects: "lotVehicle::defects",
  year: "attribute::year",
  firstRegistration: "attribute::firstRegistration",
  mileage: "attribute::mileage",
  hours: "attribute::hours",
  energy: "attribute::energy",
  gearbox: "attribute::gearbox",
  surface: "attribute::surface",
  landSurface: "attribute::landSurface",
  rooms: "attribute::rooms",
  energyLabel: "attribute::energyLabel",
  emissionLabel: "attribute::emissionLabel",
  zoning: "lotSection::zoningPlan",
  virtualTourUrl: "lotSection::virtualTour",
  keyPoints: "lotSection::keyPoints",
  city: "lotField::city",
  address: "lotField::address",
  viewingDetails: "lotField::viewing",
  pickUpDetails: "lotField::pickUp",
  decision: "lotField::decision",
  "supervisor.name": "lotField::contactName",
  "supervisor.phone": "lotField::contactPhone",
  "supervisor.email": "lotField::contactEmail",
  isPrivate: "lotField::private",
  startPrice: "price::opening",
  bidStep: "lotField::step",
  bidSteps: "lotField::ladder",
  reservePrice: "lotField::reserve",
  showReserve: "lotField::showReserve",
  startDate: "sale::start",
  endDate: "sale::end",
  slidingSeconds: "lotField::sliding",
  professionalsOnly: "lotField::pros",
  bankGuaranteeAmount: "lotField::deposit",
  requireProductAuthorization: "lotField::authorization",
  requiredDocuments: "lotField::documents",
  vatRegime: "lotField::vat",
  awardMode: "lotField::award",
  legalMode: "lotField::legal",
} as const satisfies Record<string, MessageKey>;

export const CHOICE_LABELS = {
  vatRegime: { none: "lotField::vatNone", standard: "lotField::vatStandard", margin: "lotField::vatMargin" },
  awardMode: { automatic: "lotField::awardAutomatic", seller: "lotField::awardSeller" },
  legalMode: { brokerage: "lotField::brokerage", public_auction: "lotField::publicAuction" },
} as const satisfies Record<string, Record<string, MessageKey>>;

/** The documents that a seller may ask of bidders, by the ids of their types. */
export const DOCUMENTS = [
  [1, "documents::identity"],
  [4, "documents::front"],
  [5, "documents::back"],
  [2, "documents::kbis"],
  [3, "documents::address"],
] as const;

/** In the order in which the server keeps them. */
export const PAPER_LABELS = {
  registration_certificate: "lotVehicle::registrationCertificate",
  situation_certificate: "lotVehicle::situationCertificate",
  inspection_report: "lotVehicle::inspectionReport",
  service_book: "lotVehicle::serviceBook",
  manual: "lotVehicle::manual",
} as const satisfies Record<Schemas["VehiclePaper"], MessageKey>;

export const DEFECT_LABELS = {
  area: {
    body: "lotVehicle::body",
    glass: "lotVehicle::glass",
    interior: "lotVehicle::interior",
    mechanics: "lotVehicle::mechanics",
    wheels: "lotVehicle::wheels",
    electrics: "lotVehicle::electrics",
  },
  severity: { minor: "lotVehicle::minor", major: "lotVehicle::major" },
} as const satisfies {
  area: Record<Schemas["DefectArea"], MessageKey>;
  severity: Record<Schemas["DefectSeverity"], MessageKey>;
};
