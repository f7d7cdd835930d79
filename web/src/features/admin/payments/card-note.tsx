import { useTranslation } from "react-i18next";
import layout from "@/ui/console/console.module.css";
import { noteText } from "./card-words";

export function CardNote({ note }: { note: string | null }) {
  const { t } = useTranslation();
  if (!note) return null;
  return <p className={layout.note}>{noteText(note, t)}</p>;
}
