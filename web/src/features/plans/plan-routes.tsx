import { type RouteObject, useRoutes } from "react-router";
import { BoardPage } from "./board/board-page";
import { ChangePage } from "./editor/change-page";
import { CreatePage } from "./editor/create-page";
import { PlansPage } from "./plans-page";
import { PlanNotFound, WithPlan } from "./with-plan";

const PAGES: RouteObject[] = [
  { index: true, element: <PlansPage /> },
  { path: "nouveau", element: <CreatePage /> },
  { path: ":planId", element: <WithPlan page={BoardPage} /> },
  { path: ":planId/modifier", element: <WithPlan page={ChangePage} /> },
  { path: "*", element: <PlanNotFound /> },
];

/** The pages under `routes.plans`, whose code is fetched as one. */
export const PlanRoutes = () => useRoutes(PAGES);
