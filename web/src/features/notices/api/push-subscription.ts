import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { NewPushSubscription } from "../push/models";

// The subscription is that of the caller's session, which stands for this device.

export const fetchPushSettings = () => unwrap(api.GET("/api/push/subscription"));

export const savePushSubscription = (body: NewPushSubscription) =>
  unwrap(api.PUT("/api/push/subscription", { body }));

export const deletePushSubscription = () => unwrap(api.DELETE("/api/push/subscription"));

export const sendTestPush = () => unwrap(api.POST("/api/push/test"));
