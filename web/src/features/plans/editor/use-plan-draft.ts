import { useEffect, useLayoutEffect, useState } from "react";
import { useLocation } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import type { LotSource } from "@/lib/plan-paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { useEditedRecord } from "@/ui/form/use-edited-record";
import { type Candidate, useCandidates } from "../api/candidates";
import { fetchPlan, type PlanBoard } from "../api/plans";
import { isUnusable } from "../lot-statuses";
import { blankValues, type PlanValues, valuesOf, withTicks } from "./plan-values";

interface Offer {
  source: LotSource;
  /** The lots that were ticked in earlier lists, which stay in view. */
  kept: Candidate[];
  /** Whether the list that a new plan was opened with has yet to be ticked for him. */
  ticksAll: boolean;
}

/** The form as it was last left, so that Back from a lot's page finds it whole. */
let left: { visit: string; revision?: number; offer: Offer; values: PlanValues } | undefined;

export const idOf = ({ card }: Candidate): number => card.productId;

function formValuesOf(plan: PlanBoard | undefined, culture: string): PlanValues {
  if (!plan) return blankValues([]);
  const lots = plan.lots.map((lot) => ({ productId: idOf(lot), maximum: lot.maximum }));
  return valuesOf({ lots, quantity: plan.quantity, budget: plan.budget ?? undefined }, culture);
}

/** What a plan's form holds: its values, and the lots that it offers. */
export function usePlanDraft(plan: PlanBoard | undefined, source: LotSource) {
  const { culture } = useFormats();
  const planId = plan?.planId ?? undefined;
  const visit = `${useLoginId()} ${useLocation().key} ${planId}`;
  const record = useEditedRecord<PlanBoard | undefined, PlanValues>(plan, {
    valuesOf: (stored) => formValuesOf(stored, culture),
    reload: async () => (planId ? fetchPlan(planId) : undefined),
    groups: [["maximum", "lots"]],
  });
  const { values, setValues } = record;

  const [restored] = useState(left?.visit === visit && left.revision === plan?.revision ? left : undefined);
  const [offer, setOffer] = useState<Offer>(restored?.offer ?? { source, kept: [], ticksAll: !plan });
  const found = useCandidates(offer.source, planId);

  useLayoutEffect(() => restored && setValues(() => restored.values), [restored, setValues]);
  useLayoutEffect(() => {
    if (!offer.ticksAll || !found.data) return;
    // The first hundred of a wider search are no choice of his.
    const usable = found.data.isCut ? [] : found.data.lots.filter((lot) => !isUnusable(lot));
    setValues((current) => withTicks(current, usable.map(idOf), true));
    setOffer({ ...offer, ticksAll: false });
  }, [offer, found.data, setValues]);

  const own = plan?.lots ?? [];
  const seen = new Set(own.map(idOf));
  const isNew = (lot: Candidate) => !seen.has(idOf(lot)) && seen.add(idOf(lot));
  const listed = (found.data?.lots ?? []).filter(isNew);
  const offered = [...listed, ...offer.kept.filter(isNew)];
  const ticked = offered.filter((lot) => idOf(lot) in values.lots);

  useEffect(() => {
    if (found.data) left = { visit, revision: plan?.revision, offer: { ...offer, kept: offered }, values };
  });

  return {
    record,
    found,
    own,
    offered,
    listedCount: listed.length,
    hasSource: Object.values(offer.source).some(Boolean),
    cardOf: (productId: number) => [...own, ...offered].find((lot) => idOf(lot) === productId)?.card,
    find: (next: LotSource) => setOffer({ source: next, kept: ticked, ticksAll: false }),
  };
}

export type PlanDraft = ReturnType<typeof usePlanDraft>;
