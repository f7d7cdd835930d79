import { IconArrowLeft, IconArrowRight, IconTrash } from "@tabler/icons-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Badge } from "@/ui/badge";
import { IconButton } from "../icon-button";
import styles from "./uploads.module.css";

interface Props {
  photos: { id: number; picture: ReactNode }[];
  onMove(from: number, to: number): void;
  onRemove(id: number): void;
}

export function PhotoTiles({ photos, onMove, onRemove }: Props) {
  const { t } = useTranslation();
  const [dragged, setDragged] = useState<number>();
  const [news, setNews] = useState("");

  function move(from: number, to: number) {
    onMove(from, to);
    setNews(t("lotFile::moved", { rank: to + 1 }));
  }

  if (photos.length === 0) return null;
  return (
    <>
      <ol className={styles.tiles}>
        {photos.map(({ id, picture }, index) => {
          const name = t("lotFile::photo", { rank: index + 1 });
          return (
            <li
              key={id}
              draggable
              data-dragged={dragged === index}
              onDragStart={({ dataTransfer }) => {
                dataTransfer.setData("text/plain", name);
                setDragged(index);
              }}
              onDragEnd={() => setDragged(undefined)}
              onDragOver={(event) => event.preventDefault()}
              onDrop={(event) => {
                event.preventDefault();
                if (dragged !== undefined && dragged !== index) move(dragged, index);
                setDragged(undefined);
              }}
            >
              {picture}
              <span className={styles.rank}>
                <Badge tone="dark">{index === 0 ? t("lotFile::main") : index + 1}</Badge>
              </span>
              <div className={styles.tools}>
                <IconButton
                  icon={IconArrowLeft}
                  label={t("lotFile::earlier", { name })}
                  idle={index === 0}
                  onClick={() => move(index, index - 1)}
                />
                <IconButton
                  icon={IconArrowRight}
                  label={t("lotFile::later", { name })}
                  idle={index === photos.length - 1}
                  onClick={() => move(index, index + 1)}
                />
                <IconButton
                  icon={IconTrash}
                  label={t("lotFile::remove", { name })}
                  onClick={() => onRemove(id)}
                />
              </div>
            </li>
          );
        })}
      </ol>
      <p className="visually-hidden" role="status">
        {news}
      </p>
    </>
  );
}
