import type { ComponentType } from "react";
import type { RouteObject } from "react-router";

/** The routes to a page whose code is fetched on demand. */
export function lazy(load: () => Promise<ComponentType>, ...patterns: string[]): RouteObject[] {
  return patterns.map((path) => ({ path, lazy: { Component: load } }));
}
