import { sleep, systemClock } from "../clock";
import { Observable, useObservable } from "../observable";
import { anonymousApi } from "./anonymous-client";
import { unwrap } from "./envelope";
import type { SiteConfig } from "./models";
import { attemptDelayMs } from "./retry-delay";

const TIMEOUT_MS = 10_000;
const LONGEST_RETRY_MS = 10_000;

/** Undefined only while the server has failed to give it. */
export const siteConfig = new Observable<SiteConfig | undefined>(undefined);

export const useSiteConfig = (): SiteConfig | undefined => useObservable(siteConfig);

export const useSiteName = (): string => useSiteConfig()?.siteName ?? "Encan";

/** Asks the server, and gives the whole site its answer. */
export async function fetchSiteConfig(cache?: RequestCache): Promise<SiteConfig> {
  const config = await unwrap(
    anonymousApi.GET("/api/config", { cache, signal: AbortSignal.timeout(TIMEOUT_MS) }),
  );
  siteConfig.set(config);
  return config;
}

export const requireSiteConfig = async (): Promise<SiteConfig> => siteConfig.get() ?? fetchSiteConfig();

/**
 * Resolves after the first attempt, so that the site can start without its configuration.
 * The banner that marks a store as not real depends on it, so the attempts go on until one succeeds.
 */
export async function loadSiteConfig(attempt = 1): Promise<void> {
  await requireSiteConfig().catch(() => {
    const delayMs = Math.min(attemptDelayMs(attempt), LONGEST_RETRY_MS);
    void sleep(systemClock, delayMs).then(() => loadSiteConfig(attempt + 1));
  });
}
