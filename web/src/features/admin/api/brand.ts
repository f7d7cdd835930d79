import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { fetchSiteConfig } from "@/lib/api/site-config";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import type { Brand } from "../models";

/** The brand comes with the site's configuration, so reading it also shows it on the whole site. */
export async function fetchBrand(): Promise<Brand> {
  const { brand } = await fetchSiteConfig("no-store");
  return { ...brand, revision: brand.revision ?? 0 };
}

// A form must not start from an old copy.
export const useBrand = () =>
  useQuery({ queryKey: useQueryKeys().console("adminBrand"), queryFn: fetchBrand, gcTime: 0 });

export const saveBrand = (body: Brand) => unwrap(api.PUT("/api/admin/brand", { body }));

export const uploadBrandPicture = (file: File) =>
  unwrap(
    api.POST("/api/admin/brand/pictures", {
      headers: { "Content-Type": "application/octet-stream" },
      body: file,
      bodySerializer: () => file,
    }),
  );
