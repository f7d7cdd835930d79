import { Route, Routes } from "react-router";
import { BoardPage } from "./board/board-page";
import { ChangePage } from "./editor/change-page";
import { CreatePage } from "./editor/create-page";
import { PlansPage } from "./plans-page";
import { PlanNotFound, WithPlan } from "./with-plan";

/** The pages under `routes.plans`, whose code is fetched as one. */
export function PlanRoutes() {
  return (
    <Routes>
      <Route index element={<PlansPage />} />
      <Route path="nouveau" element={<CreatePage />} />
      <Route path=":planId" element={<WithPlan page={BoardPage} />} />
      <Route path=":planId/modifier" element={<WithPlan page={ChangePage} />} />
      <Route path="*" element={<PlanNotFound />} />
    </Routes>
  );
}
