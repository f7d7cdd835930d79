import styles from "./brand-mark.module.css";

interface Props {
  logoUrl?: string | null;
  iconUrl?: string | null;
}

/** The marketplace's logo, or else its icon, or else a gavel in its colour. Its name is always written beside it. */
export function BrandMark({ logoUrl, iconUrl }: Props) {
  const picture = logoUrl || iconUrl;
  if (picture) return <img src={picture} alt="" className={logoUrl ? styles.logo : styles.icon} />;
  return (
    <svg viewBox="0 0 32 32" className={styles.icon} fill="#fff" aria-hidden="true">
      <rect width="32" height="32" rx="8" fill="var(--color-action)" />
      <g transform="rotate(-40 14 13)">
        <rect x="7" y="9" width="14" height="7.5" rx="1.8" />
        <rect x="12.6" y="16" width="2.8" height="13" rx="1.4" />
      </g>
      <rect x="6" y="23.5" width="11" height="2.8" rx="1.4" />
    </svg>
  );
}
