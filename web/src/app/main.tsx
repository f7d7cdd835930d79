import { session } from "@/lib/session/browser-session";
import "@fontsource-variable/inter/wght.css";
import "@/ui/tokens.css";
import "@/ui/base.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { RouterProvider } from "react-router/dom";
import { setStepUpDialog } from "@/lib/api/client";
import { createQueryClient } from "@/lib/api/query-client";
import { loadSiteConfig, siteConfig } from "@/lib/api/site-config";
import { startBackButton } from "@/lib/back-button";
import { startingLanguage } from "@/lib/i18n/language-choice";
import { startI18n } from "@/lib/i18n/start-i18n";
import { logError, startLog } from "@/lib/log/browser-log";
import { withstandPageTranslator } from "@/lib/page-translator";
import { LiveConnection } from "@/live/live-connection";
import { createRouter } from "./routes/router";

const container = document.getElementById("root");
if (!container) throw new Error("index.html has no #root");

startLog(() => siteConfig.get()?.releaseStage);
withstandPageTranslator(container);
// The router must not see the address before a mailed link's language is taken out of it.
const language = startingLanguage();
startBackButton();
const router = createRouter();
const queryClient = createQueryClient(session.loginId);
setStepUpDialog(async (step) =>
  (await import("@/features/security/ask-step-up")).askStepUp(step, queryClient),
);

void Promise.all([startI18n(language), loadSiteConfig()]).then(() =>
  createRoot(container).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <LiveConnection />
        <RouterProvider router={router} onError={logError} />
      </QueryClientProvider>
    </StrictMode>,
  ),
);
