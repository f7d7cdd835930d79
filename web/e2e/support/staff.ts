import { apiOf } from "./api.ts";
import { type Account, inSeconds } from "./market.ts";
import type { Server } from "./server.ts";

/** Calls the API as the fixture's seller and as its administrator. */
export const staffOf = (server: Server) => ({
  seller: apiOf(server, server.fixture.seller.token),
  admin: apiOf(server, server.fixture.adminToken),
});

/** A browser learns the account's id from its token. */
const accountOf = (token: string): Account => ({
  clientId: 0,
  accessToken: { token, expires: inSeconds(3600) },
  refreshToken: null,
});

export const sellerOf = ({ fixture }: Server) => accountOf(fixture.seller.token);
export const administratorOf = ({ fixture }: Server) => accountOf(fixture.adminToken);
