import type { RouteObject } from "react-router";
import type { Universe } from "@/features/catalogue/public/universes";
import { optionalPages } from "../optional-pages";
import { OptionalRoute } from "./optional-route";

/** These routes are not found while their universe is off. */
export const inUniverse = (universe: Universe, ...routes: RouteObject[][]): RouteObject => ({
  element: <OptionalRoute when={optionalPages[universe]} />,
  children: routes.flat(),
});
