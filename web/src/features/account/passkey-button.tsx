import { IconFingerprint } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { errorCode } from "@/lib/api/envelope";
import { errorMessage } from "@/lib/api/error-message";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { answerWithPasskey, NoPasskey, useTakesPasskeys } from "./public/passkeys";

interface Props {
  label: string;
  onAnswer(passkey: Schemas["PasskeyAnswer"]): Promise<unknown>;
}

function problemOf(failure: Error): MessageKey {
  if (failure instanceof NoPasskey) return "secondFactor::noPasskey";
  return errorCode(failure) === "wrong_code" ? "secondFactor::unknownPasskey" : errorMessage(failure);
}

/** Asks the device for a passkey. It shows nothing where passkeys cannot work. */
export function PasskeyButton({ label, onAnswer }: Props) {
  const { t } = useTranslation();
  const answer = useMutation({ mutationFn: async () => onAnswer(await answerWithPasskey()), gcTime: 0 });
  if (!useTakesPasskeys()) return null;
  return (
    <>
      <Button variant="light" busy={answer.isPending} onClick={() => answer.mutate()}>
        <IconFingerprint size={20} stroke={1.6} aria-hidden />
        {label}
      </Button>
      {answer.error && (
        <Callout tone="bad" role="alert">
          {t(problemOf(answer.error))}
        </Callout>
      )}
    </>
  );
}
