import { IconMaximize } from "@tabler/icons-react";
import { Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Product } from "@/lib/api/models";
import { lazyOrBlank } from "@/lib/lazy-or-blank";
import { Picture } from "@/ui/picture";
import styles from "./gallery.module.css";
import { GallerySlides } from "./gallery-slides";
import { useStrip } from "./gallery-strip";

const GalleryViewer = lazyOrBlank(async () => (await import("./gallery-viewer")).GalleryViewer);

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
        <Suspense>
          <GalleryViewer images={images} name={name} first={enlarged} onClose={closeViewer} />
        </Suspense>
      )}
    </div>
  );
}
