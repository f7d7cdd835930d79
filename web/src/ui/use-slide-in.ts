import { spring } from "framer-motion";
// The browser runs these animations itself, which spares every page the library's 30 KB engine.
import { useAnimate } from "framer-motion/mini";
import { useLayoutEffect } from "react";

const SPRING = { type: spring, mass: 1, stiffness: 500, damping: 40 };

/** A ref whose element springs into place from `fromPx` lower down as it appears. 0 leaves it still. */
export function useSlideIn<Target extends HTMLElement>(fromPx: number) {
  const [target, animate] = useAnimate<Target>();

  useLayoutEffect(() => {
    if (fromPx === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    animate(target.current, { transform: [`translateY(${fromPx}px)`, "none"] }, SPRING);
  }, [animate, target, fromPx]);

  return target;
}
