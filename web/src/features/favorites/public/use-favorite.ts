import { useMutation, useQueryClient } from "@tanstack/react-query";
import { userQuery } from "@/features/account/api/use-user";
import { trackInteraction } from "@/features/consent/public/analytics";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { link } from "@/live/browser-link";
import { setFavorite } from "../api/set-favorite";
import { useFavoriteIds } from "../api/use-favorite-ids";

/** Whether a lot is a favourite, and the way to change that. The user's wish shows while it is on its way. */
export function useFavorite(productId: number, onFailure: (error: Error) => void) {
  const queryClient = useQueryClient();
  const keys = useQueryKeys();

  const stored = useFavoriteIds().data?.includes(productId) ?? false;

  const { mutate, isPending, variables } = useMutation({
    // Quick presses reach the server in their order.
    scope: { id: `favorite:${productId}` },
    async mutationFn(wanted: boolean) {
      const { user_id: clientId } = await queryClient.ensureQueryData(userQuery(keys));
      await setFavorite(clientId, productId, wanted);

      const queryKey = keys.favoriteIds();
      await queryClient.cancelQueries({ queryKey });
      const known = queryClient.getQueryData<number[]>(queryKey);
      const others = (known ?? []).filter((id) => id !== productId);
      queryClient.setQueryData(queryKey, wanted ? [productId, ...others] : others);
      if (!known) void queryClient.invalidateQueries({ queryKey });

      trackInteraction(wanted ? "addFavorite" : "removeFavorite", { productId });
      link.events.emit({ type: "favoritesChanged" });
    },
    onError: onFailure,
  });

  const isFavorite = isPending ? variables : stored;
  return { isFavorite, toggle: () => mutate(!isFavorite), add: () => mutate(true) };
}
