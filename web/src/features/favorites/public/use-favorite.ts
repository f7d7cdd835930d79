import { useMutation, useQueryClient } from "@tanstack/react-query";
import { userQuery } from "@/features/account/api/use-user";
import { trackInteraction } from "@/features/consent/public/analytics";
import { Emitter } from "@/lib/emitter";
import { useLoginId } from "@/lib/session/use-login-id";
import { setFavorite } from "../api/set-favorite";
import { favoriteIdsKey, useFavoriteIds } from "../api/use-favorite-ids";

/** For the lists that show favourites. */
export const favoritesChanged = new Emitter();

/** Whether a lot is a favourite, and the way to change that. The user's wish shows while it is on its way. */
export function useFavorite(productId: number, onFailure: (error: Error) => void) {
  const queryClient = useQueryClient();
  const loginId = useLoginId();
  const stored = useFavoriteIds().data?.includes(productId) ?? false;

  const { mutate, isPending, variables } = useMutation({
    // Quick presses reach the server in their order.
    scope: { id: `favorite:${productId}` },
    async mutationFn(wanted: boolean) {
      const { user_id: clientId } = await queryClient.ensureQueryData(userQuery(loginId));
      await setFavorite(clientId, productId, wanted);

      const queryKey = favoriteIdsKey(clientId);
      await queryClient.cancelQueries({ queryKey });
      const known = queryClient.getQueryData<number[]>(queryKey);
      const others = (known ?? []).filter((id) => id !== productId);
      queryClient.setQueryData(queryKey, wanted ? [productId, ...others] : others);
      if (!known) void queryClient.invalidateQueries({ queryKey });

      trackInteraction(wanted ? "addFavorite" : "removeFavorite", { productId });
      favoritesChanged.emit();
    },
    onError: onFailure,
  });

  const isFavorite = isPending ? variables : stored;
  return { isFavorite, toggle: () => mutate(!isFavorite) };
}
