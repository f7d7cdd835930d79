import { Outlet } from "react-router";
import { Pending } from "@/ui/pending";
import { useClientQuery } from "./api/use-client";
import { CurrentClient } from "./public/current-account";

/** Within `RequireLogin`, shows its child routes once the client's record has come. */
export function RequireClient() {
  const query = useClientQuery();
  const { data } = query;
  if (!data) return <Pending query={query} height="24rem" titleAs="h1" />;
  return (
    <CurrentClient value={data}>
      <Outlet />
    </CurrentClient>
  );
}
