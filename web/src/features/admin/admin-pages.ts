import type { ComponentType } from "react";
import { adminPaths } from "@/lib/console-paths";
import { BrandPage } from "./brand/brand-page";
import { ClientPage } from "./clients/client-page";
import { ClientsPage } from "./clients/clients-page";
import { DocumentQueuePage } from "./clients/documents-page";
import { ContentPage } from "./content/content-page";
import { EnginePage } from "./engine/engine-page";
import { FlagsPage } from "./flags/flags-page";
import { HeldSalesPage } from "./held/held-sales-page";
import { IdentityPage } from "./identity/identity-page";
import { InvoicesPage } from "./invoices/invoices-page";
import { LaunchPage } from "./launch/launch-page";
import { ModerationPage } from "./lots/moderation-page";
import { SalesPage } from "./lots/sales-page";
import { JobsPage } from "./operations/jobs-page";
import { LogPage } from "./operations/log-page";
import { OverviewPage } from "./overview/overview-page";
import { AwardsPage } from "./payments/awards-page";
import { AllDepositsPage } from "./payments/deposits-page";
import { CardPaymentsPage } from "./payments/payments-page";
import { ReportsPage } from "./reports/reports-page";
import { RequestsPage } from "./sellers/requests-page";
import { SellerPage } from "./sellers/seller-page";
import { SellersPage } from "./sellers/sellers-page";
import { SigningPage } from "./signing/signing-page";
import { TaxReportPage } from "./tax/tax-report-page";
import { TeamPage } from "./team/team-page";

/** The console comes as one download, which keeps this table out of every visitor's first load. */
export const ADMIN_PAGES: [path: string, page: ComponentType][] = [
  [adminPaths.overview, OverviewPage],
  [adminPaths.moderation, ModerationPage],
  [adminPaths.requests, RequestsPage],
  [adminPaths.sellers, SellersPage],
  [adminPaths.seller(":id"), SellerPage],
  [adminPaths.clients, ClientsPage],
  [adminPaths.client(":id"), ClientPage],
  [adminPaths.documents, DocumentQueuePage],
  [adminPaths.sales, SalesPage],
  [adminPaths.heldSales, HeldSalesPage],
  [adminPaths.content, ContentPage],
  [adminPaths.payments, CardPaymentsPage],
  [adminPaths.awards, AwardsPage],
  [adminPaths.deposits, AllDepositsPage],
  [adminPaths.invoices, InvoicesPage],
  [adminPaths.jobs, JobsPage],
  [adminPaths.engine, EnginePage],
  [adminPaths.log, LogPage],
  [adminPaths.brand, BrandPage],
  [adminPaths.identity, IdentityPage],
  [adminPaths.launch, LaunchPage],
  [adminPaths.team, TeamPage],
  [adminPaths.reports, ReportsPage],
  [adminPaths.taxReport, TaxReportPage],
  [adminPaths.flags, FlagsPage],
  [adminPaths.signing, SigningPage],
];
