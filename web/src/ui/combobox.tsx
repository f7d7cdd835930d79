import { type ComponentProps, type KeyboardEvent, useId, useState } from "react";
import styles from "./combobox.module.css";
import { TextField } from "./field";

export interface ComboboxOption {
  key: string;
  label: string;
  /** Tells it from its namesakes, or says why it is offered. */
  detail?: string;
}

type TextProps = ComponentProps<typeof TextField>;

export interface ComboboxProps<Option>
  extends Pick<TextProps, "label" | "hint" | "error" | "name" | "placeholder"> {
  value: string;
  options: Option[];
  /** Shown in place of the options when there is none. */
  emptyText?: string;
  onType(text: string): void;
  onChoose(option: Option): void;
  /** The focus or Escape has left the text as it was typed. */
  onLeave?(): void;
}

const reveal = (element: HTMLElement | null) => void element?.scrollIntoView({ block: "nearest" });

/** A text field that offers options as one types. The focus stays in the field, which has the keys. */
export function Combobox<Option extends ComboboxOption>({
  options,
  emptyText,
  onType,
  onChoose,
  onLeave,
  ...field
}: ComboboxProps<Option>) {
  const listId = useId();
  const [isOpen, setOpen] = useState(false);
  const [activeKey, setActiveKey] = useState<string>();
  const shown = isOpen ? options : [];
  const active = shown.findIndex(({ key }) => key === activeKey);

  function show(open: boolean) {
    setOpen(open);
    setActiveKey(undefined);
  }

  function choose(option: Option) {
    show(false);
    onChoose(option);
  }

  function leave() {
    show(false);
    onLeave?.();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    // Among several options, Enter must not pick a namesake that was not meant.
    const meant = shown.length === 1 ? shown[0] : shown[active];
    if (event.key === "ArrowDown") {
      setOpen(true);
      setActiveKey(options[Math.min(active + 1, options.length - 1)]?.key);
    } else if (event.key === "ArrowUp") setActiveKey(shown[Math.max(active - 1, 0)]?.key);
    else if (event.key === "Enter" && meant) choose(meant);
    else if (event.key === "Enter" && shown.length > 0) setActiveKey(shown[0]?.key);
    else if (event.key === "Escape" && isOpen) leave();
    else return;
    event.preventDefault();
  }

  return (
    <div className={styles.combobox}>
      <TextField
        {...field}
        role="combobox"
        autoComplete="off"
        spellCheck={false}
        maxLength={100}
        aria-autocomplete="list"
        aria-expanded={shown.length > 0}
        aria-controls={shown.length > 0 ? listId : undefined}
        aria-activedescendant={active >= 0 ? `${listId}-${active}` : undefined}
        onChange={({ target }) => {
          onType(target.value);
          show(true);
        }}
        onClick={() => setOpen(true)}
        onKeyDown={onKeyDown}
        onBlur={leave}
      />
      {shown.length > 0 && (
        <div
          id={listId}
          ref={reveal}
          role="listbox"
          tabIndex={-1}
          aria-label={field.label}
          className={styles.list}
          onMouseDown={(event) => event.preventDefault()}
        >
          {shown.map((option, index) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the field has the keys
            <div
              key={option.key}
              id={`${listId}-${index}`}
              ref={index === active ? reveal : undefined}
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              onClick={() => choose(option)}
            >
              {option.label} {option.detail && <small>{option.detail}</small>}
            </div>
          ))}
        </div>
      )}
      <div role="status">
        {isOpen && shown.length === 0 && emptyText && <p className={styles.empty}>{emptyText}</p>}
      </div>
    </div>
  );
}
