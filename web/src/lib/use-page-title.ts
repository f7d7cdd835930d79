import { useEffect } from "react";
import { useSiteName } from "./api/site-config";
import { Observable } from "./observable";

/** Goes before the title, where even a narrow tab shows it. */
export const titleAlert = new Observable<string | null>(null);

export function usePageTitle(title: string): void {
  const siteName = useSiteName();
  // Outside rendering, which a hidden tab may put off.
  useEffect(() => {
    const show = () => {
      document.title = [titleAlert.get(), title, siteName].filter(Boolean).join(" · ");
    };
    show();
    return titleAlert.subscribe(show);
  }, [title, siteName]);
}
