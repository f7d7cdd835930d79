import { IconCameraPlus } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Picture } from "@/ui/picture";
import type { EditableLot } from "../api/models";
import styles from "./editor.module.css";

interface Props {
  images: EditableLot["images"];
  /** One whose photo was removed since shows as having none. */
  pictureId: number | null;
  onChoose(pictureId: number | null): void;
}

/** Shows which of the lot's photos a defect points to, and lets the seller choose another. */
export function DefectPhoto({ images, pictureId, onChoose }: Props) {
  const { t } = useTranslation();
  const [isChoosing, setChoosing] = useState(false);
  const index = images.findIndex(({ id }) => id === pictureId);
  const chosen = images[index];
  const label = chosen ? t("lotVehicle::changePhoto", { rank: index + 1 }) : t("lotVehicle::choosePhoto");

  function choose(id: number | null) {
    onChoose(id);
    setChoosing(false);
  }

  return (
    <>
      <button
        type="button"
        className={styles.defectPhoto}
        aria-label={label}
        title={label}
        onClick={() => setChoosing(true)}
      >
        {chosen ? <Picture src={chosen.urlSmallSize} alt="" /> : <IconCameraPlus size={20} aria-hidden />}
      </button>
      {isChoosing && (
        <Dialog title={t("lotVehicle::choosePhoto")} wide onClose={() => setChoosing(false)}>
          <div className={styles.photoChoices}>
            {images.map(({ id, urlMediumSize }, rank) => (
              <button
                key={id}
                type="button"
                aria-label={t("lotFile::photo", { rank: rank + 1 })}
                aria-pressed={id === pictureId}
                onClick={() => choose(id)}
              >
                <Picture src={urlMediumSize} alt="" loading="lazy" />
              </button>
            ))}
          </div>
          <Button variant="light" onClick={() => choose(null)}>
            {t("lotVehicle::noPhoto")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
