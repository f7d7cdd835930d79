import { trackInteraction } from "@/features/consent/public/analytics";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { ApiError, unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { requireSiteConfig } from "@/lib/api/site-config";
import { cleanEmail } from "@/lib/email";
import { forgetLanguage } from "@/lib/i18n/language-choice";
import { isRecord } from "@/lib/is-record";
import { session } from "@/lib/session/browser-session";
import type { Tokens } from "@/lib/session/tokens";

/** An address with its password, and a code if the account has a second factor; or a passkey alone. */
type Credentials = Schemas["Proof"] & { email?: string };

export async function logIn({ email, password, code, passkey }: Credentials): Promise<void> {
  const { flags } = await requireSiteConfig();
  const obtain = flags.newTokenLogin ? obtainTokens : obtainTokenAndCookie;
  const tokens = await obtain({ email: email && cleanEmail(email), password, code, passkey });
  // The account's language takes over as soon as it is known.
  forgetLanguage();
  session.logIn(tokens);
  trackInteraction("login");
}

function obtainTokens({ email, ...proof }: Credentials): Promise<Tokens> {
  return unwrap(anonymousApi.POST("/api/v2/login/client", { body: { login: email, ...proof } }));
}

async function obtainTokenAndCookie(body: Credentials): Promise<Tokens> {
  const { data, error, response } = await anonymousApi.POST("/api/oauth/login", { body });
  if (!data?.accessToken || !data.expirationDate) {
    const result: unknown = data ?? error;
    throw new ApiError(response.status, { errorCode: isRecord(result) ? result.failReason : null });
  }
  const accessToken = { token: data.accessToken, expires: data.expirationDate };
  return { accessToken, refreshToken: null, cookieLogin: data.expirationDate };
}
