import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { FALLBACK_LANGUAGE } from "@/lib/i18n/languages";
import { isSame } from "@/ui/form/merge-fields";
import type { LanguageCode, SiteContent } from "../models";

export const fetchContent = (culture: string, signal?: AbortSignal) =>
  unwrap(api.GET("/api/content", { params: { query: { culture } }, cache: "no-store", signal }));

/** The server gives the French for a language that has no content, so only a comparison tells the two apart. */
export function useEditedContent(culture: string) {
  return useQuery({
    queryKey: useQueryKeys().console("adminContent", culture),
    async queryFn({ signal }) {
      const french = FALLBACK_LANGUAGE.culture;
      const [content, fallback] = await Promise.all([
        fetchContent(culture, signal),
        culture === french ? null : fetchContent(french, signal),
      ]);
      const isFrenchCopy =
        fallback !== null && isSame({ ...content, revision: 0 }, { ...fallback, revision: 0 });
      return { content, isFrenchCopy };
    },
    // A form must not start from an old copy.
    gcTime: 0,
  });
}

export const saveContent = (language: LanguageCode, body: SiteContent & { revision: number }) =>
  unwrap(api.PUT("/api/admin/content/{language}", { params: { path: { language } }, body }));

export const useMarkdownPreview = (body: string) =>
  useQuery({
    queryKey: useQueryKeys().console("adminPreview", body),
    queryFn: ({ signal }) => unwrap(api.POST("/api/admin/content-preview", { body: { body }, signal })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

export const requestNewsletterFile = (culture: string) =>
  api.GET("/api/admin/newsletter.csv", { params: { query: { culture } }, parseAs: "blob" });
