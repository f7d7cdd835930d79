import { ActionDialog, type ActionFrame } from "@/features/seller-lots/public/action-dialog";
import type { ChosenLots } from "@/features/seller-lots/public/chosen-lots";
import { ReasonAction } from "@/features/seller-lots/public/reason-action";
import type { OfferedAction } from "@/features/seller-lots/public/use-lot-actions";
import type { TeamAction } from "../api/lots";
import { useDurationForm } from "./use-duration-form";

type Offered = OfferedAction<TeamAction>;

const isLive = ({ mayBe }: ChosenLots) => mayBe("coming", "running");

function ExtendAction({ frame }: { frame: ActionFrame<TeamAction> }) {
  const { fields, guard, order } = useDurationForm();
  return (
    <ActionDialog frame={frame} guard={guard} action={() => ({ extend: order() })}>
      {fields}
    </ActionDialog>
  );
}

const flagship = (isFlagship: boolean): Pick<Offered, "suits" | "dialog"> => ({
  suits: (chosen) =>
    isLive(chosen) && (chosen.rows?.some(({ card }) => card.productIsFlagship !== isFlagship) ?? true),
  dialog: (frame) => <ActionDialog frame={frame} action={() => ({ flagship: { isFlagship } })} />,
});

export const VERDICTS: Offered[] = [
  {
    label: "adminModeration::approve",
    text: "adminModeration::approveText",
    suits: () => true,
    dialog: (frame) => <ActionDialog frame={frame} action={() => ({ approve: {} })} />,
  },
  {
    label: "admin::refuse",
    text: "lotAction::refuseText",
    suits: () => true,
    dialog: (frame) => (
      <ReasonAction
        frame={frame}
        hint="adminReview::reasonHint"
        action={(reason) => ({ refuse: { reason } })}
      />
    ),
  },
];

export const MODERATOR_ACTIONS: Offered[] = [
  {
    label: "adminSales::withdraw",
    text: "adminSales::withdrawText",
    suits: isLive,
    dialog: (frame) => (
      <ReasonAction
        frame={frame}
        hint="adminSales::withdrawHint"
        action={(reason) => ({ withdraw: { reason } })}
      />
    ),
  },
];

export const ADMINISTRATOR_ACTIONS: Offered[] = [
  {
    label: "adminSales::extend",
    text: "adminSales::extendText",
    suits: ({ mayBe }) => mayBe("running"),
    dialog: (frame) => <ExtendAction frame={frame} />,
  },
  { label: "lotAction::feature", text: "lotAction::featureText", ...flagship(true) },
  { label: "lotAction::unfeature", text: "lotAction::unfeatureText", ...flagship(false) },
  ...MODERATOR_ACTIONS,
];
