import { IconChevronLeft, IconChevronRight } from "@tabler/icons-react";
import { Children, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router";
import { classNames } from "@/lib/class-names";
import styles from "./slider.module.css";

interface Props {
  label: string;
  /** On a wide screen. Narrower ones show fewer. */
  perSlide?: 4 | 5;
  children: ReactNode;
}

/** By history entry and label, so that Back finds each slider where it was left. */
const positions = new Map<string, number>();

/** A row that scrolls sideways: by touch, by its arrows, or as the focus moves through its links. */
export function Slider({ label, perSlide = 4, children }: Props) {
  const { t } = useTranslation();
  const track = useRef<HTMLUListElement>(null);
  const [atStart, setAtStart] = useState(true);
  const [atEnd, setAtEnd] = useState(true);
  const place = `${useLocation().key} ${label}`;
  const count = Children.count(children);

  useLayoutEffect(() => {
    const list = track.current;
    if (!list || count === 0) return;
    list.scrollTo({ left: positions.get(place) ?? 0, behavior: "instant" });
    const measure = () => {
      setAtStart(list.scrollLeft <= 1);
      setAtEnd(list.scrollLeft + list.clientWidth >= list.scrollWidth - 1);
    };
    const follow = () => {
      positions.set(place, list.scrollLeft);
      measure();
    };
    const resizing = new ResizeObserver(measure);
    resizing.observe(list);
    list.addEventListener("scroll", follow, { passive: true });
    return () => {
      resizing.disconnect();
      list.removeEventListener("scroll", follow);
    };
  }, [place, count]);

  const slide = (direction: 1 | -1) =>
    track.current?.scrollBy({ left: direction * track.current.clientWidth });

  return (
    <div className={classNames(styles.slider, perSlide === 5 && styles.five)}>
      <button
        type="button"
        className={styles.previous}
        aria-label={t("slider::previous", { label })}
        aria-disabled={atStart}
        hidden={atStart && atEnd}
        onClick={() => slide(-1)}
      >
        <IconChevronLeft size={22} aria-hidden />
      </button>
      <button
        type="button"
        className={styles.next}
        aria-label={t("slider::next", { label })}
        aria-disabled={atEnd}
        hidden={atStart && atEnd}
        onClick={() => slide(1)}
      >
        <IconChevronRight size={22} aria-hidden />
      </button>
      <ul ref={track} className={styles.track} aria-label={label}>
        {Children.map(children, (child) => child && <li>{child}</li>)}
      </ul>
    </div>
  );
}
