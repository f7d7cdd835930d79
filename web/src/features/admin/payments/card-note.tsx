import { useTranslation } from "react-i18next";
import layout from "@/ui/console/console.module.css";
import { CARD_NOTES } from "./card-words";

export function CardNote({ note }: { note: string | null }) {
  const { t } = useTranslation();
  if (!note) return null;
  const known = CARD_NOTES.get(note);
  return (
    <p className={layout.note}>
      {t(known ?? (/^\d+$/.test(note) ? "adminCards::code" : "adminCards::note"), { note })}
    </p>
  );
}
