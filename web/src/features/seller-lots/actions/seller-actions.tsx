import type { LotAction } from "../api/lot-actions";
import { ActionDialog, type ActionFrame } from "../public/action-dialog";
import type { ChosenLots } from "../public/chosen-lots";
import { ReasonAction } from "../public/reason-action";
import type { OfferedAction } from "../public/use-lot-actions";
import { AfterSaleDialog } from "./after-sale-dialog";
import { EditDialog } from "./edit-dialog";
import { JoinDayDialog } from "./join-day-dialog";
import { PublishDialog } from "./publish-dialog";
import { RelistDialog } from "./relist-dialog";
import { RepriceDialog } from "./reprice-dialog";

const isUnfinished = ({ mayBe }: ChosenLots) => mayBe("draft", "review", "coming", "running");

const withoutFields = (action: LotAction) => (frame: ActionFrame<LotAction>) => (
  <ActionDialog frame={frame} action={() => action} />
);

export const sellerActions = (isModerated: boolean): OfferedAction<LotAction>[] => [
  {
    label: isModerated ? "lotBoard::submit" : "lotBoard::publish",
    text: isModerated ? "lotBoard::submitText" : "lotBoard::publishText",
    suits: ({ mayBe }) => mayBe("draft"),
    dialog: (frame, chosen) => <PublishDialog frame={frame} chosen={chosen} />,
  },
  {
    label: "lotAction::reprice",
    text: "lotAction::repriceText",
    suits: isUnfinished,
    dialog: (frame) => <RepriceDialog frame={frame} />,
  },
  {
    label: "lotAction::joinDay",
    text: "lotAction::joinDayText",
    suits: isUnfinished,
    dialog: (frame) => <JoinDayDialog frame={frame} />,
  },
  {
    label: "lotBoard::relist",
    text: "lotAction::relistText",
    suits: ({ mayBe }) => mayBe("unsold", "withdrawn"),
    dialog: (frame, { count, mayBe }) => (
      <RelistDialog frame={frame} isOneLot={count === 1} mayHaveOffers={mayBe("afterSale")} />
    ),
  },
  {
    label: "lotAction::edit",
    text: "lotAction::editText",
    suits: isUnfinished,
    dialog: (frame) => <EditDialog frame={frame} />,
  },
  {
    label: "lotAction::leaveDay",
    text: "lotAction::leaveDayText",
    suits: ({ mayBe }) => mayBe("inDay"),
    dialog: withoutFields({ leaveDay: {} }),
  },
  {
    label: "lotAction::link",
    text: "lotAction::linkText",
    suits: (chosen) => chosen.count > 1 && isUnfinished(chosen),
    dialog: (frame) => (
      <ActionDialog
        frame={frame}
        action={() => ({ link: {} })}
        words={{ invalid_request: "lotAction::linkCount" }}
      />
    ),
  },
  {
    label: "lotAction::unlink",
    text: "lotAction::unlinkText",
    suits: ({ mayBe }) => mayBe("linked"),
    dialog: withoutFields({ unlink: {} }),
  },
  {
    label: "lotAction::offerAfterSale",
    text: "lotAction::offerAfterSaleText",
    suits: (chosen) => isUnfinished(chosen) || chosen.mayBe("unsold", "undecided"),
    dialog: (frame) => <AfterSaleDialog frame={frame} />,
  },
  {
    label: "lotAction::stopAfterSale",
    text: "lotAction::stopAfterSaleText",
    suits: ({ mayBe }) => mayBe("afterSale"),
    dialog: withoutFields({ stopAfterSale: {} }),
  },
  {
    label: "lotBoard::withdrawConfirm",
    text: "lotBoard::withdrawText",
    suits: ({ mayBe }) => mayBe("coming", "running"),
    dialog: (frame) => (
      <ReasonAction
        frame={frame}
        hint="lotBoard::withdrawHint"
        action={(reason) => ({ withdraw: { reason } })}
      />
    ),
  },
  {
    label: "action::delete",
    text: "lotBoard::discardText",
    suits: ({ mayBe }) => mayBe("draft", "review"),
    dialog: withoutFields({ discard: {} }),
  },
];
