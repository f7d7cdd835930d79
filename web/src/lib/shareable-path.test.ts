import { expect, test } from "vitest";
import { shareablePath } from "./shareable-path";

test.each([
  ["/reset-password/fr-FR/7/secret", "/reset-password"],
  ["/validation-email?token=secret", "/validation-email"],
  ["/Welcome/compte@test.example/Compte", "/Welcome"],
  ["/invitation/secret", "/invitation"],
  ["/connexion?returnUrl=%2Finvitation%2Fsecret", "/connexion?returnUrl=%2Finvitation"],
  ["/ventes-occasions?page=2", "/ventes-occasions?page=2"],
])("%s is shared as %s", (path, shared) => {
  expect(shareablePath(path)).toBe(shared);
});
