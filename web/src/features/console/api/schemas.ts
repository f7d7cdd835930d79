import type { components } from "@/lib/api/schema";

export type Schemas = components["schemas"];
