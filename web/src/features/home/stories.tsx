import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { Picture } from "@/ui/picture";
import { Slider } from "@/ui/slider";
import type { Guide, Project } from "./models";
import { Block } from "./public/block";
import styles from "./stories.module.css";

export function Projects({ projects }: { projects: Project[] }) {
  const { t } = useTranslation();
  if (projects.length === 0) return null;
  return (
    <Block title={t("home::projects")}>
      <Slider label={t("home::projects")}>
        {projects.map(({ link, image, title, subTitle, carrouselTitle }) => (
          <Link key={link + title} to={link} className={styles.project}>
            <Picture src={image} alt="" loading="lazy" />
            <small>{carrouselTitle}</small>
            <strong>{title}</strong>
            {subTitle}
          </Link>
        ))}
      </Slider>
    </Block>
  );
}

export function Guides({ guides }: { guides: Guide[] }) {
  const { t } = useTranslation();
  if (guides.length === 0) return null;
  return (
    <Block title={t("home::guides")}>
      <ul className={styles.guides}>
        {guides.map(({ link, image, title }) => (
          <li key={link + title}>
            <Link to={link}>
              <Picture src={image} alt="" loading="lazy" />
              <strong>{title}</strong>
            </Link>
          </li>
        ))}
      </ul>
    </Block>
  );
}
