import { IconChevronLeft, IconChevronRight } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import type { Product } from "@/lib/api/models";
import { Picture } from "@/ui/picture";
import styles from "./gallery.module.css";
import type { Strip } from "./gallery-strip";

interface Props extends Pick<Product, "images" | "name"> {
  strip: Strip;
  onPictureClick?(): void;
}

export function GallerySlides({ images, name, strip, onPictureClick }: Props) {
  const { t } = useTranslation();
  const { ref, current, show, onScroll } = strip;
  const total = images.length;

  return (
    <>
      <section
        ref={ref}
        className={styles.strip}
        aria-label={t("gallery::label")}
        tabIndex={total > 1 ? 0 : undefined}
        onScroll={onScroll}
      >
        {total === 0 && <Picture src={null} alt="" />}
        {images.map((image, index) => (
          <Picture
            key={image.urlLargeSize}
            src={image.urlLargeSize}
            alt={`${name} – ${t("gallery::picture", { number: index + 1, total })}`}
            loading={index === 0 ? "eager" : "lazy"}
            onClick={onPictureClick}
          />
        ))}
      </section>
      {total > 1 && (
        <div className={styles.controls}>
          <button type="button" aria-label={t("gallery::previous")} onClick={() => show(current - 1)}>
            <IconChevronLeft size={20} aria-hidden />
          </button>
          <span aria-hidden>
            {current + 1} / {total}
          </span>
          <button type="button" aria-label={t("gallery::next")} onClick={() => show(current + 1)}>
            <IconChevronRight size={20} aria-hidden />
          </button>
        </div>
      )}
    </>
  );
}
