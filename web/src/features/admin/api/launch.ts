import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export const useLaunch = () =>
  useQuery({
    queryKey: useQueryKeys().console("adminLaunch"),
    queryFn: ({ signal }) => unwrap(api.GET("/api/admin/launch", { signal })),
  });

export const sendTestMail = () => unwrap(api.POST("/api/admin/launch/test-mail"));
