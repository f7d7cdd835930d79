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
}

function request(file: File, { mapping, defaults, ...rest }: ImportOptions) {
  const query = {
    ...rest,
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

export const startImport = (file: File, options: ImportOptions) =>
  unwrap(api.POST("/api/seller/imports", request(file, options)));

export const useImportProgress = (importId: number) =>
  useQuery({
    queryKey: useQueryKeys().importProgress(importId),
    queryFn: () => unwrap(api.GET("/api/seller/imports/{importId}", { params: { path: { importId } } })),
    refetchInterval: ({ state }) => (state.data?.isFinished || state.error ? false : PROGRESS_POLL_MS),
    gcTime: 0,
  });

export const requestTemplate = (culture: string, format: "xlsx" | "csv") =>
  api.GET("/api/seller/imports/template", { params: { query: { culture, format } }, parseAs: "blob" });
