import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { createWords, type Words } from "./words";

export const useWords = (): Words => createWords(useTranslation().t, useFormats());
