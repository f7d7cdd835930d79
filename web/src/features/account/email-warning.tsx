import { useTranslation } from "react-i18next";
import { Banner } from "@/ui/banner";
import { useNarrowScreen } from "@/ui/use-narrow-screen";
import { useSlideIn } from "@/ui/use-slide-in";
import { ResendLink } from "./resend-link";

export function EmailWarning({ email }: { email: string }) {
  const { t } = useTranslation();
  const narrow = useNarrowScreen();

  return (
    <div ref={useSlideIn<HTMLDivElement>(narrow ? -12 : 0)}>
      <Banner tone="warning">
        <strong>{t(narrow ? "validation::banner" : "validation::shortBanner")}</strong>
        <ResendLink email={email} />
      </Banner>
    </div>
  );
}
