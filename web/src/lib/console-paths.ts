import { routes } from "./paths";

const seller = routes.sellerConsole;
const admin = routes.administration;

export const sellerPaths = {
  overview: seller,
  lots: `${seller}/lots`,
  newLot: `${seller}/lots/nouveau`,
  lot: (productId: number | ":productId") => `${seller}/lots/${productId}`,
  import: `${seller}/import`,
  photos: `${seller}/photos`,
  saleDays: `${seller}/journees`,
  newSaleDay: `${seller}/journees/nouvelle`,
  saleDay: (saleDayId: number | ":saleDayId") => `${seller}/journees/${saleDayId}`,
  questions: `${seller}/questions`,
  authorizations: `${seller}/autorisations`,
  visits: `${seller}/visites`,
  sales: `${seller}/ventes`,
  offers: `${seller}/offres`,
  deposits: `${seller}/cautions`,
  pickUps: `${seller}/retraits`,
  statement: `${seller}/releve`,
  extranet: `${seller}/extranet`,
  profile: `${seller}/profil`,
  team: `${seller}/equipe`,
  bank: `${seller}/banque`,
  integrations: `${seller}/integrations`,
};

export const adminPaths = {
  overview: admin,
  moderation: `${admin}/moderation`,
  requests: `${admin}/demandes`,
  sellers: `${admin}/vendeurs`,
  seller: (id: number | ":id") => `${admin}/vendeurs/${id}`,
  clients: `${admin}/clients`,
  client: (id: number | ":id") => `${admin}/clients/${id}`,
  documents: `${admin}/documents`,
  sales: `${admin}/ventes`,
  heldSales: `${admin}/suspendues`,
  awards: `${admin}/suivi`,
  deposits: `${admin}/cautions`,
  content: `${admin}/contenu`,
  payments: `${admin}/paiements`,
  jobs: `${admin}/taches`,
  engine: `${admin}/moteur`,
  log: `${admin}/journal`,
  team: `${admin}/equipe`,
  reports: `${admin}/signalements`,
  brand: `${admin}/marque`,
  launch: `${admin}/ouverture`,
  taxReport: `${admin}/dac7`,
};
