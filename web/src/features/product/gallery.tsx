import { IconMaximize } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Product } from "@/lib/api/models";
import { Picture } from "@/ui/picture";
import styles from "./gallery.module.css";
import { GallerySlides } from "./gallery-slides";
import { useStrip } from "./gallery-strip";
import { GalleryViewer } from "./gallery-viewer";

export function Gallery({ images, name }: Pick<Product, "images" | "name">) {
  const { t } = useTranslation();
  const total = images.length;
  const strip = useStrip(total);
  const [enlarged, setEnlarged] = useState<number | null>(null);
  const enlarge = () => setEnlarged(strip.current);

  function closeViewer(last: number) {
    setEnlarged(null);
    strip.show(last);
  }

  return (
    <div className={styles.gallery}>
      <div className={styles.stage}>
        <GallerySlides images={images} name={name} strip={strip} onPictureClick={enlarge} />
        {total > 0 && (
          <button
            type="button"
            className={styles.enlarge}
            aria-label={t("gallery::enlarge")}
            onClick={enlarge}
          >
            <IconMaximize size={20} aria-hidden />
          </button>
        )}
      </div>
      {total > 1 && (
        <div className={styles.thumbnails}>
          {images.map((image, index) => (
            <button
              key={image.urlLargeSize}
              type="button"
              aria-label={t("gallery::picture", { number: index + 1, total })}
              aria-current={index === strip.current || undefined}
              onClick={() => strip.show(index)}
            >
              <Picture src={image.urlSmallSize} alt="" loading="lazy" />
            </button>
          ))}
        </div>
      )}
      {enlarged !== null && (
        <GalleryViewer images={images} name={name} first={enlarged} onClose={closeViewer} />
      )}
    </div>
  );
}
