import { createContext, use } from "react";
import type { Client, User } from "@/lib/api/models";

export const CurrentUser = createContext<User | null>(null);
export const CurrentClient = createContext<Client | null>(null);

/** For the pages within `RequireLogin`. */
export function useCurrentUser(): User {
  const user = use(CurrentUser);
  if (!user) throw new Error("No user found in UserStore. Ensure that the user is correctly logged in.");
  return user;
}

/** For the pages within `RequireClient`. */
export function useCurrentClient(): Client {
  const client = use(CurrentClient);
  if (!client)
    throw new Error("No client found in ClientStore. Ensure that the user is correctly logged in.");
  return client;
}
