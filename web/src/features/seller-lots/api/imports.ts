import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useId } from "react";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useFormats } from "@/lib/i18n/use-formats";
import { rawBody } from "./raw-body";

const PROGRESS_POLL_MS = 700;

export interface ImportOptions {
  mapping: Record<string, string>;
  defaults: Record<string, string>;
  sheet?: string;
  decimalMark?: "comma" | "point";
  dateOrder?: "dmy" | "mdy";
  /** A WHATWG label. Without one, the server finds the encoding. */
  encoding?: string;
  allowDuplicates?: boolean;
  /** A row then changes the lot that has its reference. */
  update?: boolean;
}

function request(file: File, { mapping, defaults, ...rest }: ImportOptions, previewToken?: string) {
  const query = {
    ...rest,
    previewToken,
    mapping: JSON.stringify(mapping),
    defaults: JSON.stringify(defaults),
    fileName: file.name.slice(-200),
  };
  return { params: { query }, ...rawBody(file) };
}

export function useImportFields() {
  const { culture } = useFormats();
  return useQuery({
    queryKey: useQueryKeys().importFields(culture),
    queryFn: () => unwrap(api.GET("/api/seller/imports/fields", { params: { query: { culture } } })),
    staleTime: Number.POSITIVE_INFINITY,
  });
}

/** For a component that keeps one file all its life. */
export function useImportPreview(file: File, options: ImportOptions) {
  return useQuery({
    queryKey: useQueryKeys().importPreview(useId(), options),
    queryFn: () => unwrap(api.POST("/api/seller/imports/preview", request(file, options))),
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    retry: false,
  });
}

/** With the token of an update's preview, it is refused if the lots have changed since. */
export const startImport = (file: File, options: ImportOptions, previewToken: string | undefined) =>
  unwrap(api.POST("/api/seller/imports", request(file, options, previewToken)));

export const useImportProgress = (importId: number) =>
  useQuery({
    queryKey: useQueryKeys().importProgress(importId),
    queryFn: () => unwrap(api.GET("/api/seller/imports/{importId}", { params: { path: { importId } } })),
    refetchInterval: ({ state }) => (state.data?.isFinished || state.error ? false : PROGRESS_POLL_MS),
    gcTime: 0,
  });

export const requestUnfinishedLots = (culture: string) =>
  api.GET("/api/seller/products.csv", {
    params: { query: { culture, stage: "unfinished", sort: "reference" } },
    parseAs: "blob",
  });

export const requestTemplate = (culture: string, format: "xlsx" | "csv") =>
  api.GET("/api/seller/imports/template", { params: { query: { culture, format } }, parseAs: "blob" });
