import { useQuery } from "@tanstack/react-query";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { publicKeys } from "@/lib/api/query-keys";
import { useFormats } from "@/lib/i18n/use-formats";

/** What the operator wrote, in the page's language. */
export function useContent() {
  const { culture } = useFormats();
  return useQuery({
    queryKey: publicKeys.content(culture),
    queryFn: () => unwrap(anonymousApi.GET("/api/content", { params: { query: { culture } } })),
    staleTime: Number.POSITIVE_INFINITY,
  });
}

export function usePage(slug: string | undefined): Schemas["InformationPage"] | undefined {
  return useContent().data?.pages?.find((page) => page.slug === slug);
}
