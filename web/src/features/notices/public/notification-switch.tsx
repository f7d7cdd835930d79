import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Switch } from "@/ui/checkbox";
import { Dialog } from "@/ui/dialog";
import { HomeScreenSteps } from "../push/home-screen-steps";
import { PushSwitch } from "../push/push-switch";
import { usePush } from "../push/use-push";

/** Offers notifications beside a list of bids. A browser that cannot have any is offered nothing. */
export function NotificationSwitch() {
  const push = usePush();
  if (push.obstacle === "homeScreen") return <HomeScreenSwitch />;
  return push.obstacle ? null : <PushSwitch push={push} />;
}

/** It stays off, and explains the step that must come first. */
function HomeScreenSwitch() {
  const { t } = useTranslation();
  const [isExplaining, setExplaining] = useState(false);
  return (
    <>
      <Switch label={t("push::switch")} checked={false} onChange={() => setExplaining(true)} />
      {isExplaining && (
        <Dialog title={t("push::title")} onClose={() => setExplaining(false)}>
          <div>
            <HomeScreenSteps />
          </div>
        </Dialog>
      )}
    </>
  );
}
