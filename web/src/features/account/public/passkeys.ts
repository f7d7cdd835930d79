import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useSiteConfig } from "@/lib/api/site-config";

/** Whether both the marketplace's address and this browser allow passkeys. */
export function useTakesPasskeys(): boolean {
  const isAllowed = useSiteConfig()?.takesPasskeys ?? false;
  return isAllowed && typeof globalThis.PublicKeyCredential?.parseRequestOptionsFromJSON === "function";
}

/** The device gave no passkey. A browser does not tell a refusal from a time-out or from a device that has none. */
export class NoPasskey extends Error {
  constructor(readonly isDuplicate: boolean) {
    super("The device gave no passkey");
  }
}

async function fromDevice(
  ask: () => Promise<Credential | null>,
): Promise<Schemas["PasskeyAnswer"]["credential"]> {
  const credential = await ask().catch((error: unknown) => {
    throw new NoPasskey(error instanceof DOMException && error.name === "InvalidStateError");
  });
  if (!(credential instanceof PublicKeyCredential)) throw new NoPasskey(false);
  return credential.toJSON();
}

/** Has the device sign a challenge of the server's, to log in or to confirm a session. */
export async function answerWithPasskey(): Promise<Schemas["PasskeyAnswer"]> {
  const { options, ticket } = await unwrap(anonymousApi.GET("/api/v2/login/passkey-challenge"));
  const publicKey = PublicKeyCredential.parseRequestOptionsFromJSON(
    options as unknown as PublicKeyCredentialRequestOptionsJSON,
  );
  return { ticket, credential: await fromDevice(() => navigator.credentials.get({ publicKey })) };
}

export function createPasskey(options: unknown) {
  const publicKey = PublicKeyCredential.parseCreationOptionsFromJSON(
    options as PublicKeyCredentialCreationOptionsJSON,
  );
  return fromDevice(() => navigator.credentials.create({ publicKey }));
}
