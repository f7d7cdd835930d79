import { Suspense } from "react";
import { lazyOrBlank } from "@/lib/lazy-or-blank";
import { useUser } from "./api/use-user";

// Whoever sees the warning cannot bid yet, so a lot's page does not load it for everyone.
const EmailWarning = lazyOrBlank(async () => (await import("./email-warning")).EmailWarning);

export function EmailBanner() {
  const user = useUser();
  return (
    <Suspense>
      {user && !user.email_verified && <EmailWarning key={user.email} email={user.email} />}
    </Suspense>
  );
}
