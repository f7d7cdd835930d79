import type { Schemas } from "@/lib/api/models";

export type PushTopic = Schemas["PushTopic"];
export type PushSettings = Schemas["PushState"];
export type NewPushSubscription = Schemas["PushSubscriptionForm"];
