import { IconX } from "@tabler/icons-react";
import { type KeyboardEvent, useLayoutEffect } from "react";
import { useTranslation } from "react-i18next";
import type { Product } from "@/lib/api/models";
import { useModal } from "@/ui/use-modal";
import styles from "./gallery.module.css";
import { GallerySlides } from "./gallery-slides";
import { useStrip } from "./gallery-strip";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props extends Pick<Product, "images" | "name"> {
  first: number;
  onClose(last: number): void;
}

/** The pictures on the whole screen, for as long as it is mounted. */
export function GalleryViewer({ images, name, first, onClose }: Props) {
  const { t } = useTranslation();
  const strip = useStrip(images.length);
  const { show, current } = strip;
  const ref = useModal(() => onClose(current));

  // After `useModal`: the strip has no width to scroll by until the dialog is open.
  useLayoutEffect(() => {
    show(first);
  }, [show, first]);

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    show(current + step);
  }

  return (
    <dialog
      ref={ref}
      className={styles.viewer}
      aria-label={name}
      onCancel={() => onClose(current)}
      onKeyDown={onKeyDown}
    >
      <div className={styles.viewerHead}>
        <h2>{name}</h2>
        <button type="button" aria-label={t("action::close")} onClick={() => onClose(current)}>
          <IconX size={24} aria-hidden />
        </button>
      </div>
      <GallerySlides images={images} name={name} strip={strip} />
    </dialog>
  );
}
