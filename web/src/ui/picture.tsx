import { IconPhoto } from "@tabler/icons-react";
import { type ComponentProps, useState } from "react";
import { useSiteConfig } from "@/lib/api/site-config";
import { classNames } from "@/lib/class-names";
import styles from "./picture.module.css";

interface Props extends Omit<ComponentProps<"img">, "src"> {
  src: string | null | undefined;
  alt: string;
}

/** The pictures of drafts and private lots, which a shared cache must never hold. */
const SIGNED = /[?&]pass=/;

/** A 4:3 picture that keeps its place when it is missing or fails to load. */
export function Picture({ src, alt, className, ...props }: Props) {
  const [broken, setBroken] = useState<string>();
  const cdnUrl = useSiteConfig()?.cdnUrl ?? "";
  if (!src || src === broken) {
    return (
      <span className={classNames(styles.picture, styles.missing, className)}>
        <IconPhoto size={32} stroke={1.25} aria-hidden />
      </span>
    );
  }
  return (
    <img
      src={src.startsWith("/") && !SIGNED.test(src) ? cdnUrl + src : src}
      alt={alt}
      className={classNames(styles.picture, className)}
      onError={() => setBroken(src)}
      {...props}
    />
  );
}
