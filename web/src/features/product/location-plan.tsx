import { IconExternalLink, IconMapPin } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import type { Geolocation } from "@/lib/api/models";
import { Picture } from "@/ui/picture";
import styles from "./location-plan.module.css";
import sections from "./lot-sections.module.css";

export function LocationPlan({ place }: { place: Geolocation }) {
  const { t } = useTranslation();
  const { formattedAddress, largeMapImageUrl, miniMapImageUrl } = place;

  return (
    <>
      <div className={styles.head}>
        <p className={styles.address}>
          <IconMapPin size={20} stroke={1.6} aria-hidden />
          {formattedAddress}
        </p>
        <a className={sections.link} href={place.mapLink} target="_blank" rel="noreferrer">
          {t("lotPlace::openMap")}
          <IconExternalLink size={16} role="img" aria-label={t("lotSection::newTab")} />
        </a>
      </div>
      {largeMapImageUrl && (
        <figure className={styles.figure}>
          <div className={styles.maps}>
            <Picture
              src={largeMapImageUrl}
              alt={t("lotPlace::map", { place: formattedAddress })}
              loading="lazy"
            />
            {miniMapImageUrl && (
              <Picture className={styles.mini} src={miniMapImageUrl} alt="" loading="lazy" />
            )}
          </div>
          <figcaption>
            <span>{t(place.isApproximate ? "lotPlace::approximate" : "lotPlace::commune")}</span>
            <span>{t("lotPlace::credit")}</span>
          </figcaption>
        </figure>
      )}
    </>
  );
}
