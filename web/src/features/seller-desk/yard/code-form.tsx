import { IconScan } from "@tabler/icons-react";
import { type SubmitEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { errorCode } from "@/lib/api/envelope";
import { parseReleaseCode } from "@/lib/release-code";
import { Button } from "@/ui/button";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { TextField } from "@/ui/field";
import { canScan, Scanner } from "./scanner";
import styles from "./yard.module.css";

interface Props {
  /** The code that was last given, which the failure is about. */
  presented: string | null;
  focused: boolean;
  isChecking: boolean;
  failure: Error | null;
  onCode(code: string): void;
}

export function CodeForm({ presented, focused, isChecking, failure, onCode }: Props) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState<string>();
  const [refused, setRefused] = useState<string>();
  const [isScanning, setScanning] = useState(false);
  const text = typed ?? presented ?? "";
  const code = parseReleaseCode(text);
  const isUnknown = errorCode(failure) === "not_found";

  function problem() {
    if (code === null) return text === refused || text === presented ? t("yard::codeShape") : undefined;
    return isUnknown && code === parseReleaseCode(presented ?? "") ? t("yard::unknown") : undefined;
  }

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (code) return onCode(code);
    setRefused(text);
    event.currentTarget.querySelector("input")?.focus();
  }

  function takeScan(scanned: string) {
    setScanning(false);
    setTyped(undefined);
    onCode(scanned);
  }

  return (
    <div className={layout.stack}>
      {isScanning && <Scanner onCode={takeScan} />}
      <form className={styles.codeForm} noValidate onSubmit={submit}>
        <TextField
          label={t("yard::code")}
          error={problem()}
          placeholder="ABCDE-FGHJK"
          autoFocus={focused && !canScan()}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          value={text}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" busy={isChecking}>
          {t("yard::check")}
        </Button>
        {canScan() ? (
          <Button variant="dark" autoFocus={focused} onClick={() => setScanning(!isScanning)}>
            <IconScan size={20} aria-hidden />
            {t(isScanning ? "yard::stopScan" : "yard::scan")}
          </Button>
        ) : (
          <p className={layout.note}>{t("yard::useCamera")}</p>
        )}
      </form>
      {!isUnknown && <Failure error={failure} />}
    </div>
  );
}
