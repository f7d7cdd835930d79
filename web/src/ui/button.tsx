import type { ComponentProps } from "react";
import { Link, type LinkProps } from "react-router";
import { classNames } from "@/lib/class-names";
import styles from "./button.module.css";

interface Look {
  variant?: "electric" | "dark" | "light";
  size?: "normal" | "small";
  className?: string;
}

function classesOf({ variant = "electric", size = "normal", className }: Look): string {
  return classNames(styles.button, styles[variant], size === "small" && styles.small, className);
}

interface ButtonProps extends Look, ComponentProps<"button"> {
  /** Shows work under way and ignores presses, but keeps the focus, which `disabled` would drop. */
  busy?: boolean;
}

export function Button({ variant, size, className, busy = false, onClick, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      className={classNames(classesOf({ variant, size, className }), busy && styles.busy)}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}

export function ButtonLink({ variant, size, className, ...props }: Look & LinkProps) {
  return <Link className={classesOf({ variant, size, className })} {...props} />;
}
